const { style } = document.documentElement;
style.colorScheme = localStorage.getItem("theme") ?? "";

export function switchTheme() {
  const isDark = style.colorScheme
    ? style.colorScheme === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  style.colorScheme = isDark ? "light" : "dark";
  localStorage.setItem("theme", style.colorScheme);
}
