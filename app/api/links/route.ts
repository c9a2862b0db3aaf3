export { createLink as POST, describeStudio as GET } from "@/lib/node/links/api";
