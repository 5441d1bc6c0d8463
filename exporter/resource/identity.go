package resource

// Identity returns what tells the object from the others of its kind.
func (o *Object) Identity() (namespace, name string) { return o.Namespace, o.Name }

// Identity returns what tells the Event from all others.
func (e *Event) Identity() (namespace, name string) { return e.About.Namespace, e.Name }
