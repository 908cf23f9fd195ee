// A module of its own, so that `mountPage` can download it only when there is stored data.
export { recoverOnStartup } from "@carom/storage";
