/** Of a stored project. It stands apart from the model so that creating a project does not load zod. */
export const FORMAT_VERSION = 1;
