blueprint:
  name: TARS arriving and leaving
  description: Speaks or acts when someone has really arrived or left. A phone that drops out for a moment sets off nothing.
  domain: automation
  input:
    event:
      name: When
      selector:
        select:
          options:
            - { value: arrives, label: The person arrives }
            - { value: leaves, label: The person leaves }
            - { value: first, label: Anyone arrives at an empty house }
            - { value: last, label: The house becomes empty }
    person:
      name: Person
      description: For the first two.
      default: ""
      selector:
        entity:
          filter:
            domain: person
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
    urgent:
      name: In quiet hours too
      default: false
      selector:
        boolean:

# A run begins while things are as they were before, and waits for the change.
mode: single
max_exceeded: silent
trigger_variables:
  event: !input event
  person: !input person
  signs: !input signs
variables:
  message: !input message
  instruction: !input instruction
triggers:
  - trigger: template
    value_template: &before >-
      {% set tracked = states.person | selectattr('attributes.device_trackers') | list %}
      {% set ids = tracked | map(attribute='entity_id') | list if event in ('first', 'last') else [person] %}
      {% set now_at = ids | map('states') | list %}
      {% set is_home = 'home' in now_at %}
      {% set has_sign = event in ('first', 'last') and signs | select('is_state', 'on') | list %}
      {% set is_away = not (is_home or has_sign or 'unknown' in now_at or 'unavailable' in now_at) %}
      {{ is_away if event in ('arrives', 'first') else is_home }}
    for: &settled
      minutes: !input settle
  - { trigger: homeassistant, event: start }
  - { trigger: event, event_type: automation_reloaded }
conditions:
  - { condition: template, value_template: *before }
actions:
  - wait_for_trigger:
      - trigger: template
        for: *settled
        value_template: >-
          {% set tracked = states.person | selectattr('attributes.device_trackers') | list %}
          {% set ids = tracked | map(attribute='entity_id') | list if event in ('first', 'last') else [person] %}
          {% set now_at = ids | map('states') | list %}
          {% set is_home = 'home' in now_at %}
          {% set has_sign = event in ('first', 'last') and signs | select('is_state', 'on') | list %}
          {% set is_away = not (is_home or has_sign or 'unknown' in now_at or 'unavailable' in now_at) %}
          {{ is_home if event in ('arrives', 'first') else is_away }}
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
          urgent: !input urgent
