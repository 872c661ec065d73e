# PyInstaller's recipe, which tools/build_program.py runs.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

from cardgen.base.version import __version__
from cardgen.cli.program import COMMAND, LAUNCHER
from program import contents
from program.licences import licences

work = Path(workpath)
modules, data = contents.modules(), contents.data_files()
for package in contents.WHOLE_PACKAGES:
    modules += collect_submodules(package, lambda name: "pyinstaller" not in name)
    data += collect_data_files(package)
for package in contents.dependencies():
    data += copy_metadata(package)

found = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    pathex=[str(contents.ROOT)],
    hiddenimports=modules,
    datas=data,
    excludes=contents.excluded_modules(),
)
files = [entry for entry in found.binaries + found.datas if contents.is_wanted(entry[0])]

# Before the slow steps, as it may refuse. A link has no source, and nor has a namespace package.
entries = [*found.scripts, *found.pure, *files]
sources = [Path(source) for _, source, kind in entries if kind != "SYMLINK" and source != "-"]
notices = licences(file for file in sources if not file.is_relative_to(work))
Path(DISTPATH, "LICENCES.txt").write_text(notices, "utf-8")

icon = None
if sys.platform != "linux":
    import resvg_py

    svg = (contents.ROOT / "cardgen/studio/page/icon.svg").read_text("utf-8")
    icon = str(work / "icon.png")
    Path(icon).write_bytes(bytes(resvg_py.svg_to_bytes(svg_string=svg, width=512, height=512)))

archive = PYZ(found.pure)
# UTF-8 mode, since a program that no terminal started may have no locale.
scripts = [*found.scripts, ("X utf8", None, "OPTION")]
shared = {"exclude_binaries": True, "icon": icon, "upx": False}
command = EXE(archive, scripts, name=COMMAND, console=True, **shared)
# On macOS, a file that is dropped on the icon comes as an event, and not as an argument.
launcher = EXE(archive, scripts, name=LAUNCHER, console=False, argv_emulation=True, **shared)
folder = COLLECT(command, launcher, files, name=COMMAND, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{LAUNCHER}.app",
        icon=icon,
        version=__version__,
        bundle_identifier="cardgen.studio",
        info_plist={
            "CFBundleExecutable": LAUNCHER,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Cards",
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Alternate",
                    "LSItemContentTypes": ["public.data", "public.folder"],
                }
            ],
        },
    )
