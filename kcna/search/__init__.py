"""Search as you type, over cards, lessons and labs."""
