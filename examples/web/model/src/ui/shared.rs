//! Lets a view hold a feature's values, and compare them, without knowing their types.

use std::any::Any;
use std::fmt::Debug;
use std::ops::Deref;
use std::rc::Rc;

/// A value that can be compared with one of any type.
pub trait Comparable: Any + Debug {
    /// Whether the other is of the same type, and equal.
    fn equals(&self, other: &dyn Any) -> bool;
    /// The value, for another's `equals`.
    fn as_any(&self) -> &dyn Any;
}

impl<T: Any + Debug + PartialEq> Comparable for T {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn as_any(&self) -> &dyn Any {
        self
    }
}

/// A value of a feature, known only by a trait.
#[derive(Debug)]
pub struct Shared<T: ?Sized>(pub(crate) Rc<T>);

impl<T: ?Sized> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized + Comparable> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        T::equals(self, T::as_any(other))
    }
}

impl<T: ?Sized> Deref for Shared<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
