// The package gives its source as its types, and that doesn't pass this project's checks. tsconfig.json points here.
import type Delaunator from 'delaunator';

export default class Constrainautor {
  constructor(triangulation: Delaunator<Float64Array>);
  /** Flips edges until one joins these two points. It may cross no other such edge, and pass through no point. */
  constrainOne(from: number, to: number): number;
}
