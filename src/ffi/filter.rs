//! Filters over neighbourhoods.
