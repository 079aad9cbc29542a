"""The Cévennes in 1702: pasture, heath and chestnut woods, and what was built there of stone."""
