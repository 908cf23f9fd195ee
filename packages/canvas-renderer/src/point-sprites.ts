/** Each point has x, y and radius in device pixels, and a palette index. */
export const FLOATS_PER_POINT = 4;
export const MAX_COLOURS = 32;
/** Larger discs are left to Canvas 2D, whatever the device allows. */
const MAX_RADIUS_PX = 48;

// Some devices drop a point whose centre is off the screen, so the viewport overhangs the canvas.
const VERTEX_SOURCE = `#version 300 es
uniform vec2 screen;
uniform vec3 palette[${MAX_COLOURS}];
in vec4 point;
flat out vec4 fill;
flat out vec2 shape;
void main() {
  vec2 position = (point.xy + ${MAX_RADIUS_PX}.0) / (screen + ${2 * MAX_RADIUS_PX}.0);
  gl_Position = vec4(2.0 * position.x - 1.0, 1.0 - 2.0 * position.y, 0.0, 1.0);
  gl_PointSize = 2.0 * point.z + 1.0;
  shape = vec2(gl_PointSize, point.z + 0.5);
  fill = vec4(palette[int(point.w)], 1.0);
}`;

const FRAGMENT_SOURCE = `#version 300 es
precision mediump float;
flat in vec4 fill;
flat in vec2 shape;
out vec4 colour;
void main() {
  colour = fill * clamp(shape.y - shape.x * length(gl_PointCoord - 0.5), 0.0, 1.0);
}`;

function rgbOf(hex: string): number[] {
  return [1, 3, 5].map((offset) => Number.parseInt(hex.slice(offset, offset + 2), 16) / 255);
}

/** Round, smooth-edged points in WebGL2. Without a GPU they are several times faster than quads. */
export class PointSprites {
  /** The largest radius that `draw` accepts, in device pixels. */
  readonly maxRadius: number;
  readonly #gl: WebGL2RenderingContext;
  readonly #screen: WebGLUniformLocation | null;

  constructor(gl: WebGL2RenderingContext, palette: readonly string[]) {
    const program = gl.createProgram();
    for (const [type, source] of [
      [gl.VERTEX_SHADER, VERTEX_SOURCE],
      [gl.FRAGMENT_SHADER, FRAGMENT_SOURCE],
    ] as const) {
      const shader = gl.createShader(type);
      if (!shader) continue;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.uniform3fv(gl.getUniformLocation(program, "palette"), palette.flatMap(rgbOf));
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.enableVertexAttribArray(0);
    gl.vertexAttribPointer(0, FLOATS_PER_POINT, gl.FLOAT, false, 0, 0);
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);

    const sizes: unknown = gl.getParameter(gl.ALIASED_POINT_SIZE_RANGE);
    const isUsable =
      sizes instanceof Float32Array && gl.getProgramParameter(program, gl.LINK_STATUS) === true;
    this.maxRadius = isUsable ? Math.min(MAX_RADIUS_PX, (sizes[1] - 1) / 2) : 0;
    this.#gl = gl;
    this.#screen = gl.getUniformLocation(program, "screen");
  }

  /** Clears the canvas and draws the points, in one draw call. */
  draw(points: Float32Array): void {
    const gl = this.#gl;
    const { width, height } = gl.canvas;
    gl.viewport(-MAX_RADIUS_PX, -MAX_RADIUS_PX, width + 2 * MAX_RADIUS_PX, height + 2 * MAX_RADIUS_PX);
    gl.uniform2f(this.#screen, width, height);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.bufferData(gl.ARRAY_BUFFER, points, gl.STREAM_DRAW);
    gl.drawArrays(gl.POINTS, 0, points.length / FLOATS_PER_POINT);
  }
}
