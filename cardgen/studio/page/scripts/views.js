/** By name, in the order of their tabs. @type {Map<string, View>} */
export const views = new Map();

export const hasUnsavedEdits = () => [...views.values()].some((view) => view.isDirty?.());
