/** How a creature responds to a kind of damage. */

/** These are bits, since it may have several at once. */
export const enum DamageResponse {
  None = 0,
  Resists = 1,
  Vulnerable = 2,
  Immune = 4,
}

export function afterResponse(amount: number, response: DamageResponse): number {
  if ((response & DamageResponse.Immune) !== 0) return 0;
  const resisted = (response & DamageResponse.Resists) === 0 ? amount : Math.floor(amount / 2) | 0;
  return (response & DamageResponse.Vulnerable) === 0 ? resisted : 2 * resisted;
}
