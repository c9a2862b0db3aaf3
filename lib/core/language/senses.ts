/**
 * Words that mean the same in one field, though each may mean something else in another: a plot is a field on a farm,
 * and a chart in a notebook. A menu that has both words of a group is most likely of that field. Written as the lists
 * of synonyms.ts are. A word may be in several groups, and these don't chain.
 */
export const ALIKE = [
  // Anywhere
  `category classification, label tag, status state, summary recap digest abstract, goal objective, reason cause, rule
  regulation, instruction guideline, guide manual handbook, limit quota allowance cap, history log, record entry,
  comment annotation, review testimonial, review feedback, suggestion recommendation, forecast prediction projection,
  forecast outlook, change modification amendment, error failure, problem issue fault, alert alarm, notification
  notice, announcement bulletin notice, question inquiry, answer reply response, choice option, step stage phase,
  usage consumption utilization, reading measurement, score rating, rank ranking standing, size dimension, speed
  velocity, temperature temp, minute min, specification spec_sheet datasheet, invitation invite, registration signup
  enrollment, approval signoff`,
  // People
  `customer patron, customer buyer, patron borrower, member patron, guest visitor, attendee guest, resident occupant,
  tenant occupant, owner proprietor, manager boss, leader captain, leader owner, employee associate, agent
  representative, agent operator, agent broker, realtor agent broker, contractor tradesperson, contractor freelancer,
  technician engineer, technician mechanic, advisor consultant, advisor counselor, lawyer counsel, guardian parent,
  caregiver nanny babysitter sitter, cleaner housekeeper, waiter server, chef cook, coach trainer, trainer teacher,
  donor supporter contributor backer, sponsor backer, volunteer helper, speaker presenter, host organizer, artist
  singer musician, artist performer, artist painter, author creator, journalist reporter, reviewer assessor evaluator,
  inspector auditor, adjuster assessor, player athlete, competitor contestant entrant, passenger rider, driver rider,
  friend buddy, follower fan, recipient receiver consignee, supplier provider, seller supplier, patient pt, team crew,
  team club, guild clan, party group`,
  // Work and support
  `ticket case, ticket issue, ticket support_request, task chore, task action_item, task work_item, project
  initiative, job vacancy position opening posting, role position, application submission, time_off leave holiday,
  absence leave, salary pay compensation remuneration, benefit perk, skill competency, qualification certification
  credential, training course, shift duty, roster schedule, timesheet time_log, time_entry time_log worklog work_log,
  hour time, department division, office branch, desk workstation, meeting call, agenda schedule, minute note, policy
  guideline, form questionnaire, poll survey, vote ballot, macro canned_response saved_reply`,
  // Selling, making and shipping
  `product item, product article, order purchase, shop store outlet, shop boutique, store branch, price cost, price
  rate tariff, fee charge, discount rebate, promotion offer, quote estimate, bid offer, proposal tender, listing
  advertisement, auction sale, return rma, reward perk, point credit, bundle kit, variant variation, plan tier,
  subscription membership, receipt proof_of_purchase, parcel package packet, shipment delivery, shipment parcel,
  shipment load, pickup collection, carrier haulier, carrier airline, box carton crate, bin slot, shelf rack, dock
  bay, batch lot, part component spare, material supply, machine equipment, asset equipment, equipment gear, factory
  plant, defect flaw nonconformance, downtime stoppage breakdown, work_order job, maintenance repair, maintenance
  service, inspection check`,
  // Money and law
  `balance fund, money fund cash, transfer wire remittance, transaction movement, deposit top_up topup, invoice check
  tab, expense cost, expense outgoing, fine penalty late_fee, debt arrear, loan credit, donation gift contribution,
  grant award, campaign appeal fundraiser, tip gratuity, wallet purse, stock share equity, holding position, ticker
  symbol, trade deal, coin token, interest yield, tax duty levy, payment installment, coverage cover, claim loss, case
  matter, lawsuit case, hearing court_date, verdict ruling judgment decision, law statute legislation act, clause
  provision, evidence exhibit, filing submission, permit license, violation infraction offense offence, will
  testament`,
  // Travel, places and homes
  `reservation stay, reservation hold, rental hire, rental loan, loan borrowing, appointment visit, appointment
  consultation, appointment session, appointment reservation, viewing showing tour, visit encounter, trip ride, trip
  voyage, tour excursion, route itinerary, stop station, stop waypoint, route line, vehicle van, vehicle truck, bus
  coach, ship vessel boat, aircraft plane, cabin stateroom, berth mooring slip, baggage bag suitcase, hotel
  accommodation lodging, property house home, apartment unit, room chamber, space spot bay slot, campsite pitch,
  location place, location position, location site, venue place, facility site, region area territory, zone area,
  district neighborhood ward, street road, floor storey, elevator lift, garden yard, garbage trash waste, outlet
  socket plug, blind shade shutter curtain, camera cam, sensor detector probe, device appliance, scene preset, routine
  automation, heater heating, energy electricity power, meter gauge, outage blackout`,
  // Food, farms and nature
  `dish menu_item, dish meal, dish recipe, appetizer starter, portion serving, nutrition nutrient, diet meal_plan,
  cuisine style, wine bottle, beer brew, pet animal, herd flock, feed fodder ration, field plot paddock, plot parcel,
  bed plot, harvest yield, irrigation watering, variety cultivar, beehive hive colony, tank aquarium, enclosure pen
  cage, sighting observation, trail path hike, mountain peak summit, rainfall rain precipitation, weather condition,
  weather forecast`,
  // Health, sport and learning
  `prescription script, diagnosis condition, disease illness condition, treatment therapy, surgery operation
  procedure, vaccination shot, doctor provider, medical_record chart, heart_rate pulse, lab_result bloodwork
  blood_test lab_test, sample specimen, study trial, workout exercise, workout training, class session, class lesson,
  class course, course subject, module unit, exam test, exam assessment, grade mark score, score result, semester
  term, transcript report_card, certificate diploma, paper article publication, deck card_set, match game fixture,
  tournament competition contest championship, league division, leaderboard ranking standing scoreboard, court pitch,
  race heat, achievement badge trophy, prize award reward, quest mission, character avatar hero, enemy monster mob,
  level stage, lobby room`,
  // Messages and media
  `message text, conversation thread chat, channel room, post entry, post article, article story, news headline, draft
  outline, audience segment, topic subject theme, forum board, reaction like, favorite bookmark, favorite like, call
  phone_call, voicemail voice_message, image shot snapshot snap, video clip footage, song track tune, album record,
  artist band, show series program, event concert gig show, screening showtime showing, cinema theater, book title,
  edition issue, magazine periodical journal, chapter section, exhibition exhibit, artwork piece, subtitle caption,
  audio sound, chart plot graph, diagram drawing, blueprint drawing floor_plan, presentation deck, spreadsheet sheet,
  page webpage, url link, document file, journal diary, collection gallery, album gallery, theme skin, icon glyph,
  trash bin recycle_bin`,
  // Software and data
  `server host machine, virtual_machine instance, node machine, disk drive volume, backup snapshot, deployment
  rollout, release version, revision version, commit changeset, diff patch, build ci_run, run execution, run trial,
  workflow flow, workflow pipeline, package library, addon extension, integration connector, webhook hook callback,
  record row, column field, property attribute, entity node, relation edge link, domain zone, key token, secret
  credential, permission right, permission scope, metric measure, monitor check probe, log log_entry, exception error
  crash, queue backlog, checkpoint snapshot, embedding vector, prediction inference, label annotation, dataset corpus,
  code source, snippet gist, memory fact, workspace space`,
].join(",");
