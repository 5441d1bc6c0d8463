package resource

import "github.com/go-faster/jx"

// Writes are the times that managedFields give for an object, each 0 where they give none. The API
// server keeps one time for each writer, so that is the latest at which one of its fields changed.
type Writes struct {
	// Edited is for the fields that people set and that can start an update, Listed for the list of instances.
	Edited, Listed, Status Time
	// Latest is for any field.
	Latest Time
}

// draftWrites is the entry of managedFields that is being read, and the result so far.
type draftWrites struct {
	Writes
	at                   Time
	edits, lists, status bool
}

type writesFields = fields[draftWrites]

func owns(note func(*draftWrites)) reader[draftWrites] {
	return func(w *draftWrites, json *jx.Decoder) error {
		note(w)
		return json.Skip()
	}
}

var ownsEdit = owns(func(w *draftWrites) { w.edits = true })

var readWrites = list(object(writesFields{
	"time": timestamp(func(w *draftWrites, v Time) { w.at = v }),
	"fieldsV1": object(writesFields{
		"f:status": owns(func(w *draftWrites) { w.status = true }),
		"f:spec": object(writesFields{
			"f:providerIDList": owns(func(w *draftWrites) { w.lists = true }),
			"f:template":       object(writesFields{"f:spec": object(writesFields{"f:version": ownsEdit})}),
			"f:amiVersion":     ownsEdit, "f:awsLaunchTemplate": ownsEdit,
			"f:labels": ownsEdit, "f:taints": ownsEdit, "f:scaling": ownsEdit, "f:updateConfig": ownsEdit, "f:nodeRepairConfig": ownsEdit,
		}),
	}),
}), func(w *draftWrites) {
	switch {
	case w.lists: // the controller, which also fills in what people leave out
		w.Listed = max(w.Listed, w.at)
	case w.edits:
		w.Edited = max(w.Edited, w.at)
	case w.status:
		w.Status = max(w.Status, w.at)
	}
	w.Latest = max(w.Latest, w.at)
	*w = draftWrites{Writes: w.Writes}
})
