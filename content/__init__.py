"""What all content shares: the curriculum, languages, markup, packs and the authoring toolkit."""
