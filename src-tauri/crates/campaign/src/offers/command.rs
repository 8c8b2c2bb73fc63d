//! The commands for offers.

macro_rules! commands {
    ($($lists:tt)*) => { crate::command::gather! { $($lists)* offers {
        /// Takes the segments that an ended step offers its parent.
        AcceptOffer { offer: Id } => decide::accept,
        DismissOffer { offer: Id } => decide::dismiss,
    }}};
}
pub(crate) use commands;
