//! Reads a request's types off its function.

use campaign::Result;

#[cfg(test)]
use super::typescript::{Imports, takes};
use super::{Argument, Reply};
use crate::App;

/// A function that can be a request.
pub trait Signature<Types> {
    fn gives_file(&self) -> bool;

    #[cfg(test)]
    fn describe(&self, names: &[&str], imports: &mut Imports) -> String;
}

macro_rules! signature {
    ($($argument:ident)*) => {
        impl<F, R: Reply, $($argument: Argument),*> Signature<(R, $($argument),*)> for F
        where
            F: Fn(&App, $($argument),*) -> Result<R>,
        {
            fn gives_file(&self) -> bool {
                R::IS_FILE
            }

            #[cfg(test)]
            fn describe(&self, names: &[&str], imports: &mut Imports) -> String {
                let types = [$($argument::describe(imports)),*];
                format!("{{ takes: {}; gives: {} }}", takes(names, &types), R::describe(imports))
            }
        }
    };
}
signature!();
signature!(A);
signature!(A B);
signature!(A B C);
signature!(A B C D);
signature!(A B C D E);
signature!(A B C D E G);
