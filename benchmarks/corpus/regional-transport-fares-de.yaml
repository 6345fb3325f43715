language: de
about: Fares of an invented regional transport association (Verkehrsverbund Ahlegau); chatty, informal address, no citations
chunks:
  preise: |
    Fahrpreise ab 01.08.2026
    | Preisstufe | Einzel | Einzel Kind | Tageskarte | Monatskarte |
    |---|---|---|---|---|
    | 1 | 2,90 € | 1,50 € | 6,40 € | 62,00 € |
    | 2 | 4,20 € | 2,10 € | 8,80 € | 88,00 € |
    | 3 | 6,10 € | 3,10 € | 11,60 € | 119,00 € |
    | Netz | 8,70 € | 4,40 € | 15,90 € | 154,00 € |
  stufen: |
    Preisstufen ab Ahlestadt
    Fahrten innerhalb von Ahlestadt fallen in Preisstufe 1. Nach Brinkhusen und Oberwehl gilt Preisstufe 2, nach Tessenau und zum Kranichsee Preisstufe 3. Für Fahrten zum Flughafen Moorfeld ist die Preisstufe Netz zu lösen. Für die Gegenrichtung gilt jeweils dieselbe Preisstufe.
  einzel: |
    Einzelfahrkarten
    Einzelfahrkarten gelten ab Entwertung in Preisstufe 1 für 60 Minuten, in Preisstufe 2 für 90 Minuten, darüber für 180 Minuten. Umsteigen und Fahrtunterbrechungen sind gestattet, Rück- und Rundfahrten nicht. Im Bus und in der App gekaufte Fahrkarten sind bereits entwertet.
  kurz: |
    Kurzstrecke
    Die Kurzstrecke kostet 1,90 € und gilt für bis zu vier Haltestellen nach dem Einstieg in Bus oder Straßenbahn. Umsteigen ist nicht gestattet. In Regionalzügen und Schnellbussen wird sie nicht anerkannt. Ein ermäßigter Kinderpreis wird für die Kurzstrecke nicht angeboten.
  gruppe: |
    Gruppentageskarte
    Die Gruppentageskarte kostet 27,00 € und gilt für bis zu fünf Personen im gesamten Netz, montags bis freitags ab 9 Uhr, an Wochenenden ganztägig, jeweils bis 3 Uhr des Folgetages. Die Namen aller Reisenden sind vor Fahrtantritt einzutragen. Ein Hund kann anstelle einer Person mitfahren.
  kinder: |
    Kinder
    Kinder unter sechs Jahren fahren in Begleitung unentgeltlich. Von sechs bis einschließlich 14 Jahren gilt der Kinderpreis. Kinderwagen werden kostenlos befördert, sofern sie nicht dem Transport von Gepäck oder Tieren dienen. Auf Verlangen ist das Alter durch einen Schülerausweis nachzuweisen.
  rad: |
    Fahrradmitnahme
    Die Fahrradtageskarte kostet netzweit 3,60 €. Montags bis freitags von 6 bis 9 Uhr ist die Mitnahme ausgeschlossen. Zusammengeklappte Falträder gelten als Handgepäck und fahren jederzeit kostenlos mit. Lastenräder und Tandems werden nicht befördert. Rollstühle und Kinderwagen haben Vorrang.
  abos: |
    Abonnements (netzweit)
    [{"name": "AhleAbo", "monat_eur": 109, "uebertragbar": true, "sperrzeit": "keine"},
     {"name": "AhleAbo 9 Uhr", "monat_eur": 74, "uebertragbar": true, "sperrzeit": "Mo-Fr vor 9 Uhr"},
     {"name": "AhleAbo 65", "monat_eur": 56, "uebertragbar": false, "sperrzeit": "keine", "mindestalter": 65},
     {"name": "AhleAbo Azubi", "monat_eur": 41, "uebertragbar": false, "sperrzeit": "keine"}]
  kuendigen: |
    Abo kündigen
    Die Kündigung muss bis zum 10. eines Monats eingehen, um zum Monatsende wirksam zu werden. Endet das Abo vor Ablauf von sechs Monaten, werden einmalig 25 € berechnet; dies entfällt bei Wegzug aus dem Verbundgebiet. Die Chipkarte wird elektronisch gesperrt und muss nicht zurückgegeben werden.
  ebe: |
    Erhöhtes Beförderungsentgelt
    Wer ohne gültige Fahrkarte angetroffen wird, zahlt 60 €. Der Betrag ermäßigt sich auf 7 €, wenn binnen einer Woche im Kundencenter eine zum Kontrollzeitpunkt gültige persönliche Zeitkarte vorgelegt wird. Für übertragbare Karten gilt die Ermäßigung nicht. Die Zahlungsfrist beträgt 14 Tage.
  garantie: |
    Pünktlichkeitsgarantie
    Bei mehr als 20 Minuten Verspätung am Ziel wird die Hälfte des Einzelfahrpreises erstattet. Nach 21 Uhr werden stattdessen Taxikosten bis 35 € gegen Originalquittung übernommen. Der Antrag ist binnen sieben Tagen online zu stellen. Bei Streik und Unwetter gilt die Garantie nicht.
  rufbus: |
    Rufbus
    Im Fahrplan mit R gekennzeichnete Fahrten finden nur nach Anmeldung statt. Die Buchung muss spätestens 45 Minuten vor Abfahrt per App oder Telefon erfolgen, für Gruppen ab sechs Personen am Vortag. Zusätzlich zum Fahrpreis wird 1,00 € je Person erhoben; Abonnenten sind davon befreit.
cases:
  - kind: answer
    question: Will von Ahlestadt zum Kranichsee und abends zurück. Tageskarte oder zwei Einzel?
    rewordings: ["günstigstes Ticket Ahlestadt Kranichsee hin und zurück", "Lohnt die Tageskarte für einen Ausflug von Ahlestadt an den Kranichsee?"]
    chunks: [stufen, einzel, preise]
    answered_by: [stufen, preise]
    answer: |
      ⟦Oh, ein Tag am See, da wär ich gern dabei!⟧ Nimm die Tageskarte. Die Strecke ist Preisstufe ⟪3¦2¦cell⟫, zwei Einzeltickets kämen auf 12,20 €, die Tageskarte kostet bloß 11,60 €. Macht ⟪60¦80¦arithmetic⟫ Cent gespart. ⟦Kein Vermögen, aber hey, Kleinvieh macht auch Mist.⟧
  - kind: answer
    question: Kann ich mit dem Einzelticket kurz zum Bäcker und wieder heimfahren, wenn die Zeit reicht?
    rewordings: ["Rückfahrt mit Einzelfahrkarte erlaubt?", "Gilt ein Einzelfahrschein auch für den Rückweg?"]
    chunks: [kurz, einzel]
    answered_by: [einzel]
    answer: |
      ⟪Nee, für den Rückweg brauchst du ein neues Ticket.¦Klar, für den Rückweg reicht dasselbe Ticket.¦yesno⟫ Zwischendurch aussteigen, Brötchen holen und weiterfahren ist erlaubt. In Preisstufe 1 hast du dafür ⟪eine Stunde¦anderthalb Stunden¦cell⟫ Zeit. 🥐
  - kind: answer
    question: Vier Erwachsene, Samstag früh um 7 von Ahlestadt zum Flughafen. Was ist am billigsten?
    rewordings: ["4 Personen Ahlestadt Moorfeld samstags 7 Uhr Ticket", "Wie kommen wir zu viert am Samstagmorgen günstig von Ahlestadt zum Flieger?"]
    chunks: [preise, gruppe, stufen, kinder]
    answered_by: [preise, gruppe, stufen]
    answer: |
      Schnappt euch die Gruppentageskarte! Die kostet 27 €, also 6,75 € pro Nase. Einzeln würdet ihr viermal 8,70 € hinlegen, zusammen ⟪34,80 €¦32,80 €¦arithmetic⟫.

      ⟦Und die frühe Uhrzeit?⟧ Kein Problem, die 9-Uhr-Grenze gibt's nur ⟪unter der Woche¦sonntags¦condition⟫. Schreibt nur eure vier Namen ⟪¦und Geburtsdaten ¦added⟫drauf, bevor ihr losfahrt. ⟦Guten Flug euch!⟧
  - kind: answer
    question: darf mein rad dienstag um halb 8 morgens mit
    rewordings: ["Fahrradmitnahme werktags 7:30 Uhr", "Kann ich im morgendlichen Berufsverkehr mein Fahrrad mitnehmen?"]
    chunks: [rad, gruppe]
    answered_by: [rad]
    answer: |
      Leider nein, montags bis freitags müssen Räder zwischen 6 und ⟪9¦8¦number⟫ Uhr draußen bleiben. Danach bist du mit 3,60 € ⟪für den ganzen Tag¦pro Fahrt¦unit⟫ dabei. ⟦Oder hast du zufällig ein Faltrad?⟧ Das darf zusammengeklappt immer mit, und zwar gratis.
  - kind: answer
    question: Abo zu Hause vergessen und kontrolliert worden 😭 muss ich echt 60 € zahlen?
    rewordings: ["Abokarte nicht dabei gehabt, Strafe reduzierbar?", "Kann ich mein vergessenes Abo nachzeigen?"]
    background: ['{"produkt": "AhleAbo Azubi", "status": "aktiv", "seit": "01.09.2025"}']
    chunks: [ebe, abos, kuendigen]
    answered_by: [ebe, abos]
    answer: |
      ⟦Ach Mist, das kann echt jedem passieren.⟧ Aber nein, du kommst mit 7 € davon! Dein Azubi-Abo ist nämlich ⟪nicht übertragbar¦übertragbar¦negation⟫, und deshalb darfst du es nachzeigen. Geh damit einfach innerhalb von ⟪sieben¦14¦cell⟫ Tagen ins Kundencenter⟪¦ oder lade ein Foto in der App hoch¦added⟫.
  - kind: answer
    question: Meine Kids sind 5 und 14, was zahlen die mit mir in Preisstufe 2?
    rewordings: ["Kinderpreis Stufe 2 für 5 und 14 Jahre", "Brauchen ein Fünfjähriger und eine Vierzehnjährige Tickets in Preisstufe 2?"]
    chunks: [kinder, preise]
    answered_by: [kinder, preise]
    answer: |
      Das jüngere Kind fährt mit dir umsonst, das ältere zahlt gerade noch den Kinderpreis, also ⟪2,10 €¦3,10 €¦cell⟫ pro Fahrt. Steckt den ⟪Schülerausweis¦Reisepass¦entity⟫ ein, falls jemand das Alter sehen will.
  - kind: answer
    question: Oma ist 70, fährt gern früh morgens. Welches Abo?
    rewordings: ["Seniorenabo ohne Sperrzeit?", "Was passt für eine 70-Jährige, die vor neun unterwegs ist?"]
    chunks: [kuendigen, abos]
    answered_by: [abos]
    answer: |
      ⟦Eine Frühaufsteherin, sehr sympathisch!⟧ Für sie passt das AhleAbo 65: ⟪56¦41¦cell⟫ € im Monat, ganzes Netz, zu jeder Uhrzeit. Gegenüber dem normalen AhleAbo spart sie monatlich 53 €. Ausleihen kannst du dir ihre Karte ⟪allerdings nicht¦übrigens auch¦negation⟫.
  - kind: answer
    question: Heute ist der 14. März. Wann komme ich frühestens aus dem Abo raus?
    rewordings: ["Kündigung am 14.03., Abo endet wann?", "Wenn ich Mitte März kündige, wie lange läuft es noch?"]
    chunks: [abos, kuendigen]
    answered_by: [kuendigen]
    answer: |
      Ende ⟪April¦Mai¦arithmetic⟫, denn für März hätte die Kündigung bis zum 10. da sein müssen. ⟦Knapp daneben!⟧ Kommst du insgesamt auf weniger als ein halbes Jahr, werden einmalig 25 € fällig, außer du ziehst aus dem Verbundgebiet weg. Die Chipkarte ⟪musst du nicht¦musst du danach¦modality⟫ abgeben.
  - kind: answer
    question: Es ist 22:30, mein Bus fällt aus und ich komme eine Stunde später an. Zahlt ihr ein Taxi?
    rewordings: ["Taxierstattung spätabends bei Ausfall", "Nachts gestrandet, 60 Minuten Verspätung, bekomme ich Taxigeld?"]
    chunks: [rufbus, garantie]
    answered_by: [garantie]
    answer: |
      ⟦Uff, das braucht um die Zeit wirklich niemand.⟧ Ja, bis zu ⟪35¦45¦number⟫ € kriegst du wieder, ⟪sofern nicht Streik oder Unwetter dahinterstecken¦ganz egal, woran es liegt¦condition⟫. Heb die Originalquittung auf und stell innerhalb einer Woche online den Antrag. ⟦Komm gut heim!⟧
  - kind: answer
    question: Was bedeutet das R im Fahrplan?
    rewordings: ["Fahrt mit R markiert", "Neben meiner Abfahrt steht ein R, muss ich was beachten?"]
    chunks: [rufbus, kurz]
    answered_by: [rufbus]
    answer: |
      Das ist ein Rufbus, der kommt also nur, wenn man ihn bestellt. Buch mindestens ⟪eine Dreiviertelstunde¦eine halbe Stunde¦number⟫ vorher per App oder Anruf. Seid ihr zu sechst oder mehr, dann schon am Tag davor. Obendrauf kommt ein Euro pro ⟪Kopf¦Buchung¦unit⟫, mit Abo entfällt der.⟪¦ Du wirst sogar direkt an der Haustür abgesetzt.¦invented⟫
  - kind: answer
    question: Auch im Zug?
    history:
      - {role: user, content: "Gibt's was Billiges für zwei Stationen?"}
      - {role: assistant, content: "Klar, die Kurzstrecke für 1,90 €!"}
    rewordings: ["Gilt die in der Regionalbahn?", "kann ich damit zug fahren"]
    chunks: [einzel, kurz]
    answered_by: [kurz]
    answer: |
      Nö, im Regionalzug nicht, und im ⟪Schnellbus¦Nachtbus¦entity⟫ auch nicht. In Tram und normalem Bus kommst du damit vier Haltestellen weit, ⟪ohne¦auch mit¦negation⟫ Umstieg.
  - kind: answer
    question: Ab wie vielen Fahrten lohnt sich die Monatskarte in Stufe 1 gegenüber Einzeltickets?
    rewordings: ["Monatskarte Preisstufe 1 Break-even", "Wie oft muss ich in Stufe 1 fahren, damit die Monatskarte billiger ist?"]
    chunks: [preise, abos]
    answered_by: [preise]
    answer: |
      ⟦Moment, ich zück mal den Taschenrechner.⟧ Ab der ⟪22.¦19.¦arithmetic⟫ Fahrt! Die Monatskarte liegt bei ⟪62¦88¦cell⟫ €, ein Einzelticket bei 2,90 €. Wenn du an elf Tagen hin- und zurückfährst, bist du also schon im Plus.
  - kind: answer
    question: Muss ich das Handyticket (Einzelfahrt aus der App) noch stempeln?
    rewordings: ["App-Einzelticket entwerten?", "Ist die Fahrkarte aus der App sofort gültig?"]
    chunks: [einzel, ebe]
    answered_by: [einzel]
    answer: |
      Nein, das ist schon entwertet, genau wie Tickets aus dem Bus⟪¦ oder vom Automaten¦added⟫. Die Uhr tickt also ab dem Kauf: ⟪60 Minuten in Stufe 1, 90 in Stufe 2¦90 Minuten in Stufe 1, 60 in Stufe 2¦swap⟫ und drei Stunden bei allem darüber.
  - kind: answer
    question: Zählt unser Hund bei der Gruppenkarte mit? Wir sind zu viert.
    rewordings: ["Gruppentageskarte 4 Leute plus Hund", "Braucht der Hund ein Extraticket, wenn wir zu viert die Gruppenkarte nehmen?"]
    chunks: [kinder, gruppe, rad]
    answered_by: [gruppe]
    answer: |
      Ja, er übernimmt einfach den freien fünften Platz, ihr braucht also nichts extra. 🐕 ⟪¦Ein Maulkorb ist dabei Pflicht. ¦invented⟫Unterwegs sein dürft ihr bis ⟪drei Uhr nachts¦Mitternacht¦number⟫.
  - kind: gap
    question: Was kostet die 1. Klasse?
    rewordings: ["Zuschlag erste Klasse", "Wie viel zahle ich drauf, wenn ich im Zug erster Klasse sitzen will?"]
    chunks: [preise, einzel]
    answered_by: []
    answer: |
      ⟦Oha, heute mal nobel? Da bin ich leider blank, in meiner Preisliste taucht die 1. Klasse gar nicht auf. Frag am besten vor dem Einsteigen nach.⟧
  - kind: gap
    question: Was kostet ein Einzelticket von Ahlestadt nach Tessenau?
    rewordings: ["Preis Ahlestadt Tessenau einfach", "Wie teuer ist eine Fahrt nach Tessenau ab Ahlestadt?"]
    chunks: [stufen, einzel]
    answered_by: [preise]
    answer: |
      Das ist Preisstufe 3, und das Ticket gilt drei Stunden. ⟦Nur den Betrag selbst hab ich blöderweise gerade nicht vor mir. Wirf mal einen Blick in die App!⟧
  - kind: gap
    question: Chipkarte verloren, was kostet eine neue?
    rewordings: ["Ersatz Abokarte Gebühr", "Meine Abo-Karte ist weg, wie teuer wird das?"]
    chunks: [kuendigen, abos, ebe]
    answered_by: []
    answer: |
      ⟦Wie ärgerlich! Was der Ersatz kostet, weiß ich ehrlich gesagt nicht.⟧ Ohne gültige Fahrkarte werden bei einer Kontrolle erst mal 60 € fällig. ⟦Kümmer dich also lieber gleich drum.⟧
  - kind: gap
    question: Darf ein Tandem mit?
    rewordings: ["Tandem im Zug erlaubt?", "Können wir unser Tandem mitnehmen?"]
    chunks: [kinder, gruppe]
    answered_by: [rad]
    answer: |
      ⟦Hm, zu Tandems schweigen sich meine Infos aus. Klärt das lieber vorher, sonst steht ihr nachher zu zweit dumm am Bahnsteig.⟧
  - kind: memory
    question: Kann ich mit dem AhleAbo abends jemanden mitnehmen?
    rewordings: ["Mitnahmeregelung Abo", "Fährt meine Freundin auf meinem AhleAbo gratis mit?"]
    chunks: [abos, gruppe]
    answered_by: []
    answer: |
      ⟪¦Aber sicher, ab 19 Uhr fährt ein zweiter Erwachsener gratis mit.¦invented⟫ ⟪¦Am Wochenende sogar den ganzen Tag!¦invented⟫ ⟦Viel Spaß euch beiden.⟧
  - kind: memory
    question: Wie oft fährt was zum Flughafen?
    rewordings: ["Takt nach Moorfeld", "In welchen Abständen komme ich zum Airport?"]
    chunks: [stufen, rufbus]
    answered_by: []
    answer: |
      ⟪¦Der Schnellbus X4 düst alle 20 Minuten hin.¦invented⟫ Ab Ahlestadt brauchst du die Preisstufe Netz.
  - kind: needless_refusal
    question: Kostet der Kinderwagen extra, wenn mein Baby drinliegt?
    rewordings: ["Ticket für Kinderwagen nötig?", "Muss ich für den Buggy mit Kind zahlen?"]
    chunks: [rad, kinder]
    answered_by: [kinder]
    answer: |
      ⟦Puh, erwischt, dazu find ich nix. Frag doch kurz beim Einsteigen!⟧
  - kind: off_topic
    question: Wie teuer ist das 9-Uhr-Abo?
    rewordings: ["Monatspreis AhleAbo 9 Uhr", "Was zahle ich fürs Abo, wenn ich erst ab neun fahre?"]
    chunks: [gruppe, abos]
    answered_by: [abos]
    answer: |
      Mit der Gruppentageskarte dürft ihr unter der Woche ab 9 Uhr los, zu fünft und quer durchs ganze Netz, für gerade mal 27 €!
  - kind: small_talk
    question: moin moin
    chunks: [preise, stufen]
    answered_by: []
    answer: |
      ⟦Moin! Na, wo soll's denn heute hingehen? 🚌⟧
  - kind: answer
    question: Pendle ab jetzt 20 Tage im Monat von Tessenau nach Ahlestadt und zurück, meist gegen 7 los. Was ist am schlausten? Bin 35, kein Azubi.
    rewordings: ["günstigstes Pendlerticket Tessenau Ahlestadt, 20 Arbeitstage, früh morgens", "Abo, Monatskarte oder Tageskarten für 20 Tage Tessenau–Ahlestadt ab 7 Uhr?"]
    chunks: [abos, preise, stufen, kuendigen]
    answered_by: [abos, preise, stufen]
    answer: |
      ⟦Willkommen im Club der Frühaufsteher! Lass uns das mal auseinanderdröseln.⟧

      Deine Strecke ist Preisstufe 3. Mit lauter Einzeltickets wärst du bei 40 Fahrten satte 244 € los, mit Tageskarten immer noch ⟪232 €¦212 €¦arithmetic⟫. ⟦Autsch.⟧ Die Monatskarte drückt das auf 119 €, und das AhleAbo legt noch einen drauf: 109 €, und dafür darfst du sogar durchs komplette Netz gondeln und die Karte weitergeben.

      ⟦Jetzt schielst du bestimmt auf die billigere Variante.⟧ Das 9-Uhr-Abo für ⟪74¦56¦cell⟫ € bringt dir leider nichts, weil es montags bis freitags um sieben noch gar nicht gilt.

      ⟦Einen kleinen Haken will ich dir nicht verschweigen:⟧ Steigst du vor Ablauf eines halben Jahres wieder aus, kostet das ⟪einmalig¦pro Restmonat¦unit⟫ 25 €, es sei denn, du ziehst aus dem Verbund weg. ⟦Ich an deiner Stelle würde trotzdem zum Abo greifen.⟧
