import { portraitsFrom } from "../board/portrait.ts";
import sheet from "./rivals.svg?url";

export const portraits = portraitsFrom(sheet);
