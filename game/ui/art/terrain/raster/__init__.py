"""The pixel arrays that terrain is painted on, and the operations that all its painters share."""
