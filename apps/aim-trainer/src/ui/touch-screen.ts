/** Whether the main pointer is a finger, on a page that has no run to tell the device by. */
export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;
