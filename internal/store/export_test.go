package store

// FillDiskWhile lets a test outside the package make the disk seem full.
func (s *Store) FillDiskWhile(full *bool) { s.freeSpace = freeUnless(full) }
