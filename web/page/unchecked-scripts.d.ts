// The types of what checked scripts use from the scripts in ../unchecked-scripts.json.

declare const Device: {
  isInAnotherSite(): boolean;
};

declare const Dialog: {
  element<Tag extends keyof HTMLElementTagNameMap>(
    tag: Tag,
    properties: Partial<HTMLElementTagNameMap[Tag]>,
  ): HTMLElementTagNameMap[Tag];
};
