/** A rule in a few sentences, as Setpiece plays it. `also` holds other words that people look for it by. */
export interface RuleSummary {
  name: string;
  also: string;
  text: string;
}

export const rule = (name: string, also: string, text: string): RuleSummary => ({ name, also, text });
