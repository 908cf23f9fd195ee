// Each check returns its value, or throws an error that names the field.

function refuse(field: string, wanted: string, value: unknown): never {
  throw new RangeError(`${field} must be ${wanted}, but is ${String(value)}`);
}

export function finite(field: string, value: number): number {
  return Number.isFinite(value) ? value : refuse(field, "a finite number", value);
}

export function positive(field: string, value: number): number {
  return finite(field, value) > 0 ? value : refuse(field, "positive", value);
}

export function notNegative(field: string, value: number): number {
  return finite(field, value) >= 0 ? value : refuse(field, "0 or more", value);
}

export function fraction(field: string, value: number): number {
  return finite(field, value) >= 0 && value <= 1 ? value : refuse(field, "between 0 and 1", value);
}
