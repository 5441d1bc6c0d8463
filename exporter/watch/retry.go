package watch

import (
	"context"
	"math"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/utils/clock"
)

const (
	// maxRetryAfter keeps a proxy's mistake from blinding the exporter for hours.
	maxRetryAfter = 5 * time.Minute
	// maxWaits is how often a single list waits for a busy API server.
	maxWaits = 4
)

// newBackoff returns pauses that grow from half a second to between 8 and 16.
func newBackoff() wait.DelayFunc {
	backoff := wait.Backoff{Duration: 500 * time.Millisecond, Factor: 2, Jitter: 1, Cap: 8 * time.Second, Steps: math.MaxInt32}
	return backoff.DelayWithReset(clock.RealClock{}, 2*time.Minute)
}

// retry calls try until it succeeds, or again says to stop.
func retry(ctx context.Context, again func(error) bool, try func() error) error {
	for pause := newBackoff(); ; {
		err := try()
		if err == nil || !again(err) || !sleep(ctx, max(pause(), retryAfter(err))) {
			return err
		}
	}
}

// whileAskedToWait tries again a few times, for as long as the API server says to.
func whileAskedToWait() func(error) bool {
	waits := 0
	return func(err error) bool {
		if !apierrors.IsTooManyRequests(err) && retryAfter(err) == 0 {
			return false
		}
		waits++
		return waits <= maxWaits
	}
}

// retryAfter returns how long the API server has asked us to wait; 0 if it has not.
func retryAfter(err error) time.Duration {
	seconds, _ := apierrors.SuggestsClientDelay(err)
	return min(time.Duration(seconds)*time.Second, maxRetryAfter)
}

// sleep reports false if the context ended first.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}
