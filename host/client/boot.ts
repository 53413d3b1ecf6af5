import type { Boot } from "../common/protocol.ts";

export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "") as Boot;
export const isV14 = boot.core === 14;

export const getRoute = (path: string) => `${boot.prefix}/${path.replace(/^\/+|\/+$/g, "")}`;
