// (module (func (result v128) (i8x16.splat (i32.const 0))))
const SMALLEST_USE = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];

/** Whether this browser can run the engine, which needs WebAssembly with SIMD. */
export const hasSimd = (): boolean => typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(SMALLEST_USE));
