list_voices:
name_voice:
  fields:
    voice: &voice
      required: true
      example: voice_7k2m9q
      selector:
        text:
    person: &person
      required: true
      selector:
        entity:
          domain: person
    samples: &samples
      selector:
        text:
          multiple: true
confirm_voice:
  fields:
    voice: *voice
    samples: *samples
merge_voices:
  fields:
    voice: *voice
    into: *voice
    samples: *samples
forget_voice:
  fields:
    voice: *voice
    samples: *samples
grant_trust:
  fields:
    person: *person
    entity_id:
      required: true
      selector: &entities
        entity:
          multiple: true
    phone:
      selector:
        device:
          integration: mobile_app
    phone_tap:
      default: true
      selector:
        boolean:
revoke_trust:
  fields:
    person: *person
    entity_id:
      selector: *entities
