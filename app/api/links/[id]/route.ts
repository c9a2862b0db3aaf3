export { readLink as GET, revokeLink as DELETE } from "@/lib/node/links/api";
