/** The package has no types of its own. These are the parts in use. */
declare module "d3-force" {
  interface LinkForce<Link> {
    distance(of: (link: Link) => number): this;
    strength(of: (link: Link) => number): this;
  }

  interface Simulation {
    stop(): this;
    alpha(alpha: number): this;
    alphaDecay(decay: number): this;
    force(name: string, force: object): this;
    tick(times: number): this;
  }

  export function forceLink<Link extends { source: unknown; target: unknown }>(links: Link[]): LinkForce<Link>;
  export function forceSimulation(nodes: { x: number; y: number }[]): Simulation;
}
