blueprint:
  name: TARS arriving and leaving
  description: Speaks or acts when someone has really arrived or left. A phone that drops out for a moment sets off nothing.
  domain: automation
  input:
    people:
      name: People
      selector:
        entity:
          multiple: true
          filter:
            domain: person
    event:
      name: When
      selector:
        select:
          options:
            - { value: arrives, label: One of them arrives }
            - { value: first, label: One of them arrives at an empty house }
            - { value: leaves, label: One of them leaves }
            - { value: last, label: "One of them leaves, and nobody is home" }
    settle:
      name: Believe it after
      description: Both the change and what came before it have to last this long.
      default: 2
      selector:
        number: { min: 0, max: 60, unit_of_measurement: minutes }
    signs:
      name: Other signs that someone is home
      description: While one of these is on, the house is not empty. Use a guest mode, or a presence sensor.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: [binary_sensor, input_boolean]
    message:
      name: Announcement
      description: What TARS says, if anything.
      default: ""
      selector:
        text:
    instruction:
      name: Instruction
      description: What TARS does, if anything, as you would say it. It has a guest's rights.
      default: ""
      selector:
        text:
    speakers:
      name: Speakers
      description: For the announcement. With none, every satellite.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: [assist_satellite, media_player]

mode: queued
variables:
  event: !input event
  settle: !input settle
  signs: !input signs
  message: !input message
  instruction: !input instruction
triggers:
  - trigger: state
    id: in
    entity_id: !input people
    not_from: [unknown, unavailable]
    to: home
    for: &settled
      minutes: !input settle
  - trigger: state
    id: out
    entity_id: !input people
    from: home
    not_to: [unknown, unavailable]
    for: *settled
conditions:
  - "{{ (trigger.id == 'in') == (event in ('arrives', 'first')) }}"
  - "{{ trigger.to_state.last_changed - trigger.from_state.last_changed >= timedelta(minutes=settle) }}"
  # Of several who come or go together, only the first in, or the last out, counts.
  - >-
    {% set at = trigger.to_state.last_changed %}
    {% set others = states.person | rejectattr('entity_id', 'eq', trigger.entity_id) | list %}
    {% set home = others | selectattr('state', 'eq', 'home') | list %}
    {% set on = expand(signs) | selectattr('state', 'eq', 'on') | list %}
    {% if event == 'first' %}
      {{ not (home + on) | selectattr('last_changed', 'lt', at) | list }}
    {% elif event == 'last' %}
      {{ not home + on and (not this.attributes.last_triggered or as_datetime(this.attributes.last_triggered) < at) }}
    {% else %}
      true
    {% endif %}
actions:
  - if: "{{ instruction | string | trim != '' }}"
    then:
      - action: tars.run_task
        data:
          instruction: !input instruction
  - if: "{{ message | string | trim != '' }}"
    then:
      - action: tars.announce
        target:
          entity_id: !input speakers
        data:
          message: !input message
