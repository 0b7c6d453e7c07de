/// Declares a struct of settings, a struct of changes to it in which every field is optional, and the method `with`
/// that applies them.
#[macro_export]
macro_rules! with_changes {
    (
        $(#[$meta:meta])* pub struct $name:ident { $($(#[$field_meta:meta])* pub $field:ident: $type:ident,)* }
        $(#[$changes_meta:meta])* pub struct $changes:ident;
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize, ts_rs::TS, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        pub struct $name { $($(#[$field_meta])* pub $field: $type,)* }

        $(#[$changes_meta])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize, ts_rs::TS, utoipa::ToSchema)]
        #[serde(deny_unknown_fields)]
        #[ts(optional_fields)]
        pub struct $changes { $(pub $field: Option<$type>,)* }

        impl $name {
            pub fn with(&self, changes: &$changes) -> Self {
                Self { $($field: changes.$field.as_ref().unwrap_or(&self.$field).clone(),)* }
            }
        }
    };
}
