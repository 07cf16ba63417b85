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

	"sixtyfour/internal/engine/eval"
)

// trainSettings say what is learnt from, and for how long.
type trainSettings struct {
	data, checkpoint, network string
	epochs                    int
	rate, resultShare         float64
	afresh                    bool // start from random weights, and not from the built-in network
}

// checkpoint is all that is needed to go on after an epoch.
type checkpoint struct {
	Weights, Mean, Square model // the last two are Adam's
	Epochs                int64
}

const (
	batchForks  = 3072
	risingSteps = 1000 // until Adam knows the size of the gradients
	heldOut     = 200  // the first 1/200 of the forks is not learnt from, and only measures the loss
	decay       = 0.04 // of the weights, for each unit of the learning rate
)

// train writes a checkpoint and the network after each epoch, and goes on from a
// checkpoint that is there.
func train(s trainSettings) error {
	data, err := os.ReadFile(s.data)
	if err != nil {
		return err
	}
	records := recordsOf(data)
	if len(records) < heldOut {
		return fmt.Errorf("%s has too few positions", s.data)
	}
	unseen, records := records[:len(records)/heldOut], records[len(records)/heldOut:]
	c, err := loadCheckpoint(s)
	if err != nil {
		return fmt.Errorf("%s: %w", s.checkpoint, err)
	}
	log.Printf("%d epochs are done; the loss on unseen games is %.6f", c.Epochs, c.Weights.loss(unseen))
	for c.Epochs < int64(s.epochs) {
		began := time.Now()
		learnt := c.epoch(records, s)
		log.Printf("epoch %d of %d: loss %.6f, and %.6f on unseen games; %.0f s",
			c.Epochs, s.epochs, learnt, c.Weights.loss(unseen), time.Since(began).Seconds())
		if err := errors.Join(save(s.checkpoint, c), save(s.network, c.Weights.quantize())); err != nil {
			return err
		}
	}
	return nil
}

// loadCheckpoint makes the first one if there is no file.
func loadCheckpoint(s trainSettings) (*checkpoint, error) {
	c := new(checkpoint)
	saved, err := os.ReadFile(s.checkpoint)
	switch {
	case err == nil:
		_, err = binary.Decode(saved, binary.LittleEndian, c)
		return c, err
	case !errors.Is(err, fs.ErrNotExist):
		return nil, err
	case s.afresh:
		c.Weights.randomize(rand.New(rand.NewPCG(6, 4)))
	default:
		c.Weights = *modelOf(eval.Shipped())
	}
	return c, nil
}

// loss returns the mean loss by the teacher's scores alone.
func (m *model) loss(records []record) float64 {
	l := &learner{kernels: fastest(), weights: m, gradient: new(model)}
	return l.batch(records)
}

// epoch lowers the learning rate in a straight line over the whole training, after a short rise. The last epoch
// rounds the neurons one after another and then leaves them alone, so that the others make up for the rounding.
func (c *checkpoint) epoch(records []record, s trainSettings) (loss float64) {
	l := &learner{kernels: fastest(), weights: &c.Weights, gradient: new(model), resultShare: s.resultShare}
	order := rand.New(rand.NewPCG(uint64(c.Epochs), 64)).Perm(len(records))
	batch := make([]record, 0, batchForks)
	learnt, settled := 0, 0
	for chosen := range slices.Chunk(order, batchForks) {
		batch = batch[:0]
		for _, i := range chosen { // first, so that the waits for memory overlap
			batch = append(batch, records[i])
		}
		loss += l.batch(batch) * float64(len(batch))
		learnt += len(batch)
		done := (float64(c.Epochs) + float64(learnt)/float64(len(records))) / float64(s.epochs)
		steps := float64(int(c.Epochs)*len(records)+learnt) / batchForks
		c.step(l.gradient, float32(s.rate*min(steps/risingSteps, 1.005-done)), settled)
		for ; int(c.Epochs) == s.epochs-1 && settled < eval.Hidden*learnt/len(records); settled++ {
			c.Weights.roundNeuron(settled)
		}
	}
	c.Epochs++
	return loss / float64(len(records))
}

// batch returns the mean loss.
func (l *learner) batch(records []record) (loss float64) {
	samples := 0
	for i := range records {
		loss += l.learn(&records[i])
		samples += int(records[i].Count)
	}
	return loss / float64(samples)
}

// step is Adam with weight decay, for all but the first so many neurons. It clears the gradient.
func (c *checkpoint) step(gradient *model, rate float32, settled int) {
	for i := range gradient.Input {
		clear(gradient.Input[i][:settled])
	}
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
