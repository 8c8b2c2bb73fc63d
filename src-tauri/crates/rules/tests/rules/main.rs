mod dice;
mod outcomes;
mod rule_sets;
