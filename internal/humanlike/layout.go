package humanlike

import "sixtyfour/internal/humanlike/network"

// layout gives each group of features its own numbers.
type layout struct{ size network.Feature }

func newLayout() *layout { return &layout{size: network.FirstFeature} }

// group is the features that some small numbers pick, as the indexes of an array would.
type group struct {
	first network.Feature
	sizes []int
}

// add returns a new group, with the given number of values for each index.
func (l *layout) add(sizes ...int) *group {
	g, count := &group{first: l.size, sizes: sizes}, 1
	for _, size := range sizes {
		count *= size
	}
	l.size += network.Feature(count)
	return g
}

// at returns one feature of a group. An index that is too large counts as the largest.
func (g *group) at(indexes ...int) network.Feature {
	offset := 0
	for i, size := range g.sizes {
		offset = offset*size + min(indexes[i], size-1)
	}
	return g.first + network.Feature(offset)
}

// scale is a number as features: one for each threshold that it reaches. Near values so share most of them.
type scale struct {
	group      *group
	thresholds []float32
}

func (l *layout) addScale(thresholds ...float32) scale {
	return scale{l.add(len(thresholds)), thresholds}
}

func (s scale) appendTo(features []network.Feature, value float32) []network.Feature {
	for i, threshold := range s.thresholds {
		if value < threshold {
			break
		}
		features = append(features, s.group.at(i))
	}
	return features
}

func flag(b bool) int {
	if b {
		return 1
	}
	return 0
}
