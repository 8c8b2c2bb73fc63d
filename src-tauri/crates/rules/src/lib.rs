//! The role-playing rules: objectives, tests, Stability and dice.
