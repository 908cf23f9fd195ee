export const MENU = "#/air-hockey";
export const LOBBY: string = `${MENU}/online`;
export const roomAt = (code: string): string => `${MENU}/room/${code}`;
