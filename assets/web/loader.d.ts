// The types of what the page uses of miniquad's gl.js, which build-web.sh takes from the crate.

/** The game's functions. They take and return only numbers. */
type Exports = Record<string, (...numbers: number[]) => void>;

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: { sapp_schedule_update(): void } };
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: Exports;
declare function resize(canvas: HTMLCanvasElement, onResize: (width: number, height: number) => void): void;
declare let animation: () => void;
declare let dpi_scale: () => number;
