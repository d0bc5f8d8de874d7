blueprint:
  name: TARS morning brief
  description: Gives the brief once a day, at a time or on the first motion after it.
  domain: automation
  input:
    time:
      name: Time
      default: "07:00:00"
      selector:
        time:
    motion:
      name: Motion sensors
      description: With any, the brief waits for the first motion after that time.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: binary_sensor
    until:
      name: Wait for motion until
      default: "11:00:00"
      selector:
        time:
    person:
      name: Person
      description: With nobody, it has only what is the whole household's.
      default: ""
      selector:
        entity:
          filter:
            domain: person
    deliver:
      name: How
      default: speak
      selector:
        select:
          options:
            - { value: speak, label: Spoken }
            - { value: send, label: Sent to their phone }
    speakers:
      name: Speakers
      description: With none, every satellite.
      default: []
      selector:
        entity:
          multiple: true
          filter:
            domain: [assist_satellite, media_player]

variables:
  motion: !input motion
  person: !input person
  deliver: !input deliver
triggers:
  - { trigger: time, at: !input time, id: time }
  - { trigger: state, entity_id: !input motion, from: "off", to: "on", id: motion }
conditions:
  - "{{ (trigger.id == 'motion') == (motion | count > 0) }}"
  - or:
      - "{{ trigger.id == 'time' }}"
      - { condition: time, after: !input time, before: !input until }
  - "{{ not this.attributes.last_triggered or as_local(as_datetime(this.attributes.last_triggered)).date() != now().date() }}"
actions:
  - action: tars.brief
    target:
      entity_id: !input speakers
    data: "{{ dict(deliver=deliver, person=person) if person else dict(deliver=deliver) }}"
