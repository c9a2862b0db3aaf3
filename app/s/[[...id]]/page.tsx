// A short link opens the same studio, which reads the id and the key from the address.
export { default } from "../../page";

export const metadata = { robots: "noindex" };
