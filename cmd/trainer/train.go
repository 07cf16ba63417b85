package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"time"
	"unsafe"

	"sixtyfour/internal/engine/eval"
)

// trainSettings say what is learnt from, and for how long.
type trainSettings struct {
	data, checkpoint, network string
	epochs                    int
	rate                      float64
}

// checkpoint is all that is needed to go on after an epoch.
type checkpoint struct {
	Weights, Mean, Square model // the last two are Adam's
	Epochs                int64
}

const (
	batchGroups = 3072
	heldOut     = 200  // the last 1/200 of the groups is not learnt from, and only measures the loss
	decay       = 0.02 // of the weights, for each unit of the learning rate
)

// group is a run of samples from one fork.
type group struct{ first, count uint32 }

func readSamples(path string) ([]sample, []group, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	if len(data) < heldOut*forkWidth*sampleSize {
		return nil, nil, fmt.Errorf("%s has too few positions", path)
	}
	samples := unsafe.Slice((*sample)(data), len(data)/sampleSize)
	groups := []group{{}}
	for i := range samples {
		last := &groups[len(groups)-1]
		if last.count == forkWidth || (samples[i].occupied()^samples[last.first].occupied()).Count() > 4 {
			groups = append(groups, group{first: uint32(i)})
		}
		groups[len(groups)-1].count++
	}
	return samples, groups, nil
}

// train writes a checkpoint and the network after each epoch, and goes on from a
// checkpoint that is there.
func train(s trainSettings) error {
	samples, groups, err := readSamples(s.data)
	if err != nil {
		return err
	}
	c, err := loadCheckpoint(s.checkpoint)
	if err != nil {
		return fmt.Errorf("%s: %w", s.checkpoint, err)
	}
	l := &learner{kernels: fastest(), weights: &c.Weights, gradient: new(model)}
	split := len(groups) - len(groups)/heldOut
	for c.Epochs < int64(s.epochs) {
		began := time.Now()
		learnt := c.epoch(l, samples, shuffled(groups[:split], c.Epochs), s)
		unseen := l.batch(samples, groups[split:])
		*l.gradient = model{}
		log.Printf("epoch %d of %d: loss %.6f, and %.6f on unseen games; %.0f s",
			c.Epochs, s.epochs, learnt, unseen, time.Since(began).Seconds())
		if err := errors.Join(save(s.checkpoint, c), save(s.network, c.Weights.quantize())); err != nil {
			return err
		}
	}
	return nil
}

// loadCheckpoint gives random weights if there is no file.
func loadCheckpoint(path string) (*checkpoint, error) {
	c := new(checkpoint)
	saved, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		c.Weights.randomize(rand.New(rand.NewPCG(6, 4)))
		return c, nil
	}
	if err != nil {
		return nil, err
	}
	_, err = binary.Decode(saved, binary.LittleEndian, c)
	return c, err
}

func shuffled(groups []group, epoch int64) []group {
	order := slices.Clone(groups)
	random := rand.New(rand.NewPCG(uint64(epoch), 64))
	random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	return order
}

// epoch lowers the learning rate in a straight line over the whole training, after a short rise.
func (c *checkpoint) epoch(l *learner, samples []sample, groups []group, s trainSettings) (loss float64) {
	batches := (len(groups) + batchGroups - 1) / batchGroups
	for i := range batches {
		loss += l.batch(samples, groups[i*batchGroups:min((i+1)*batchGroups, len(groups))])
		done := (float64(c.Epochs) + float64(i+1)/float64(batches)) / float64(s.epochs)
		c.step(l.gradient, float32(s.rate*min(done*100, 1.005-done)))
	}
	c.Epochs++
	return loss / float64(batches)
}

// batch returns the mean loss.
func (l *learner) batch(samples []sample, groups []group) (loss float64) {
	gathered := make([]sample, 0, forkWidth*len(groups))
	for _, g := range groups { // first, so that the waits for memory overlap
		gathered = append(gathered, samples[g.first:][:g.count]...)
	}
	rest := gathered
	for _, g := range groups {
		loss += l.learn(rest[:g.count])
		rest = rest[g.count:]
	}
	return loss / float64(len(gathered))
}

// step is Adam with weight decay. It clears the gradient.
func (c *checkpoint) step(gradient *model, rate float32) {
	weights, mean, square := c.Weights.flat(), c.Mean.flat(), c.Square.flat()
	for i, g := range gradient.flat() {
		if g == 0 { // an input that is not in the batch
			continue
		}
		mean[i] += 0.1 * (g - mean[i])
		square[i] += 0.002 * (g*g - square[i])
		w := weights[i] - rate*(mean[i]/(float32(math.Sqrt(float64(square[i])))+1e-5)+decay*weights[i])
		if w > limit {
			w = limit
		} else if w < -limit {
			w = -limit
		}
		weights[i] = w
	}
	*gradient = model{}
}

func save[T checkpoint | eval.Network](path string, value *T) error {
	data, err := binary.Append(nil, binary.LittleEndian, value)
	if err == nil {
		err = os.WriteFile(path+".new", data, 0o644)
	}
	if err == nil {
		err = os.Rename(path+".new", path)
	}
	return err
}
