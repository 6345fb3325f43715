language: de
about: Maintenance manual of an invented CNC machining centre (Torvek FZ 640); terse workshop voice, no citations
chunks:
  schmierstoffe: |
    4.1 Betriebsstoffe
    | Aggregat | Sorte | Füllmenge | Wechsel |
    |---|---|---|---|
    | Hydraulik | HLP 46 | 35 l | 4.000 h |
    | Spindelgetriebe | CLP 68 | 4,5 l | 2.000 h |
    | Rundtisch | CLP 150 | 2,8 l | 3.000 h |
    Die Intervalle gelten in Betriebsstunden. Unterschiedliche Sorten dürfen nicht gemischt werden.
  alarme: |
    9.2 Alarmliste
    | Code | Ursache | Abhilfe |
    |---|---|---|
    | A210 | Druckluft unter 5,5 bar | Wartungseinheit prüfen |
    | A211 | Bahnöl unter Minimum | Behälter auffüllen |
    | A310 | Spindel über 70 °C | Kühlaggregat prüfen |
    | A311 | Schaltschrank über 45 °C | Filtermatte tauschen |
    Alarme der 300er-Reihe lassen sich erst nach Abkühlung quittieren.
  sichern: |
    2.3 Sichern vor Wartungsarbeiten
    1. Z-Achse in die untere Parkposition fahren.
    2. Hauptschalter ausschalten und mit Vorhängeschloss sichern.
    3. Druckluft absperren und entlüften.
    4. Zehn Minuten warten, bis der Zwischenkreis entladen ist.
    Arbeiten im Schaltschrank sind ausschließlich Elektrofachkräften gestattet.
  kss: |
    5.1 Kühlschmierstoff
    Die Konzentration ist täglich mit dem Refraktometer zu messen; Sollwert 6 bis 8 %. Der pH-Wert ist wöchentlich zu prüfen; Sollwert 8,7 bis 9,3. Beim Ansetzen stets das Konzentrat in das Wasser geben, niemals umgekehrt. Der Tank fasst 400 l.
  kuehler: |
    5.4 Spindelkühlaggregat
    Das Aggregat wird mit 18 l Fertiggemisch mit 30 % Glykolanteil betrieben. Die Vorlauftemperatur ist auf 22 °C eingestellt. Das Medium ist jährlich zu wechseln. Die Lamellen sind monatlich mit einem weichen Pinsel zu reinigen. Leitungswasser darf nicht nachgefüllt werden.
  warmlauf: |
    6.1 Spindelwarmlauf
    Nach mehr als acht Stunden Stillstand ist Programm O9001 auszuführen (12 Minuten), nach mehr als sieben Tagen stattdessen O9002 (40 Minuten). Während des Warmlaufs muss ein gewuchteter Werkzeughalter eingespannt sein. Der Betrieb mit leerer Spindel beschädigt den Spannsatz.
  einzug: |
    6.3 Einzugskraft
    Die Einzugskraft ist alle 1.000 Betriebsstunden bei kalter Spindel zu messen. Der Neuwert beträgt 12 kN. Unter 10 kN ist der Spannsatz zu reinigen und zu fetten. Unter 8,5 kN ist die Maschine stillzusetzen und das Federpaket durch den Herstellerservice zu ersetzen.
  batterie: |
    8.2 Pufferbatterien
    Die zwei Lithiumzellen (3,6 V) der Absolutgeber sind alle 24 Monate zu ersetzen, bei Meldung W105 innerhalb von sieben Tagen. Der Wechsel muss bei eingeschalteter Steuerung und gedrücktem Not-Halt erfolgen. Andernfalls gehen die Referenzpunkte aller Achsen verloren.
  wechsler: |
    7.1 Werkzeugmagazin
    Das Magazin besitzt 30 Plätze. Zulässig sind 7 kg je Werkzeug und 300 mm Länge. Der größte Durchmesser beträgt 80 mm, bei freien Nachbarplätzen 125 mm. Werkzeuge über 4 kg sind in der Werkzeugtabelle als „schwer“ zu kennzeichnen; der Wechsel erfolgt dann verlangsamt.
  reinigung: |
    3.2 Reinigung
    Der Arbeitsraum ist nach jeder Schicht mit Spülpistole und Spänehaken zu säubern. Druckluft ist verboten, da sie Späne unter die Abstreifer treibt. Sichtscheiben nur mit Seifenlauge reinigen. Die Scheiben sind nach fünf Jahren, bei Rissen sofort zu ersetzen.
  momente: |
    10.1 Anzugsmomente
    {"Anzugsbolzen": {"gewinde": "M16", "nm": 75}, "Greiferarm": {"gewinde": "M10", "nm": 48}, "Motorflansch": {"gewinde": "M12", "nm": 84}, "Abstreifer": {"gewinde": "M5", "nm": 6}}
    Die Werte gelten für trockene Gewinde. Schrauben am Greiferarm sind nach jeder Demontage durch neue zu ersetzen.
  foerderer: |
    7.5 Späneförderer
    Die Bandspannung ist alle 500 Betriebsstunden zu kontrollieren. Der Durchhang soll 10 bis 15 mm betragen. Beide Spannschrauben sind gleichmäßig nachzustellen. Bei Blockade darf der Rückwärtslauf höchstens fünf Sekunden betätigt werden. Reststücke und Werkzeuge dürfen nicht in den Förderer gelangen.
cases:
  - kind: answer
    question: A311 was tun
    rewordings: ["Maschine zeigt Alarm A311", "Was bedeutet Fehler 311 und wie geht er weg?"]
    chunks: [kuehler, alarme]
    answered_by: [alarme]
    answer: |
      Schaltschrank zu heiß (über ⟪45¦70¦cell⟫ °C). Neue Filtermatte einsetzen. ⟪Erst abkühlen lassen, dann quittieren¦Erst quittieren, dann abkühlen lassen¦order⟫.
  - kind: answer
    question: Welches Öl kommt in den Rundtisch, wie viel?
    rewordings: ["Rundtisch Ölsorte Menge", "Was brauche ich für den Ölwechsel am Rundtisch?"]
    chunks: [schmierstoffe, kss]
    answered_by: [schmierstoffe]
    answer: |
      - Sorte: **⟪CLP 150¦CLP 68¦cell⟫**
      - Menge: 2,8 Liter
      - Fällig: alle 3.000 Betriebsstunden⟪¦, spätestens jährlich¦added⟫

      Nicht mit anderen Sorten mischen.
  - kind: answer
    question: Kann ich die Späne mit Pressluft rausblasen?
    rewordings: ["Arbeitsraum ausblasen erlaubt?", "Darf man zum Saubermachen Druckluft nehmen?"]
    chunks: [foerderer, reinigung]
    answered_by: [reinigung]
    answer: |
      Nein. Drückt Späne unter die ⟪Abstreifer¦Spindellager¦entity⟫. Stattdessen Spülpistole und Haken, ⟪zu jedem Schichtende¦einmal pro Woche¦number⟫.
  - kind: answer
    question: Einzugskraft 9,2 kN gemessen. Muss die Maschine stehen bleiben?
    rewordings: ["9,2 kN Einzug noch ok?", "Spannkraft nur noch 9,2 kN, stilllegen?"]
    chunks: [einzug, warmlauf, momente]
    answered_by: [einzug]
    answer: |
      ⟪Nein¦Ja¦yesno⟫. Stillsetzen erst unter 8,5 kN. Bei 9,2 kN: Spannsatz säubern und ⟪fetten¦tauschen¦entity⟫. Zum Neuwert fehlen ⟪2,8¦1,8¦arithmetic⟫ kN. ⟦Wert am besten notieren.⟧
  - kind: answer
    question: Maschine stand zwei Wochen wegen Betriebsurlaub. Wie anfahren?
    rewordings: ["Warmlauf nach 14 Tagen Stillstand", "Welches Programm nach zwei Wochen Pause?"]
    chunks: [sichern, warmlauf]
    answered_by: [warmlauf]
    answer: |
      1. Gewuchteten Halter einspannen. ⟪Pflicht¦Optional¦modality⟫.
      2. `⟪O9002¦O9001¦cell⟫` starten.
      3. 40 Minuten laufen lassen.

      Leere Spindel schadet dem Spannsatz.
  - kind: answer
    question: W105 steht an. Zum Batteriewechsel ausschalten?
    rewordings: ["Geberbatterie bei Steuerung aus tauschen?", "Muss die Steuerung beim Wechsel der Pufferbatterie an sein?"]
    chunks: [sichern, batterie]
    answered_by: [batterie]
    answer: |
      **Nein.** Steuerung anlassen, Not-Halt drücken. Sonst sind ⟪sämtliche Referenzpunkte¦sämtliche Referenzpunkte und NC-Programme¦added⟫ weg. Benötigt: 2 × Lithium 3,6 V. Zeit dafür: sieben ⟪Tage¦Stunden¦unit⟫.
  - kind: answer
    question: Wie viel Konzentrat für eine komplette Tankfüllung mit 7 %?
    rewordings: ["KSS neu ansetzen 7 Prozent Menge", "Mischung für vollen Kühlmitteltank bei 7 %?"]
    chunks: [kuehler, kss]
    answered_by: [kss]
    answer: |
      **⟪28¦24¦arithmetic⟫ l** Konzentrat für 400 l Gemisch. ⟪Konzentrat ins Wasser¦Wasser ins Konzentrat¦swap⟫, nie andersherum. Kontrolle täglich per Refraktometer.
  - kind: answer
    question: Messerkopf 100 mm Durchmesser, 5 kg, 120 lang. Geht der ins Magazin?
    rewordings: ["Werkzeug D100 mit 5 kg magazinierbar?", "Passt ein 100er Fräser mit fünf Kilo in den Wechsler?"]
    chunks: [wechsler, einzug]
    answered_by: [wechsler]
    answer: |
      Ja. ⟦Zwei Bedingungen:⟧

      - Plätze daneben ⟪leer lassen¦nur mit Bohrern belegen¦condition⟫, da über 80 mm.
      - Als „schwer“ eintragen, da über ⟪4¦3¦number⟫ kg.

      Wechsel läuft dann langsamer.
  - kind: answer
    question: Ablauf Maschine sichern vor Wartung
    rewordings: ["Wie schalte ich die FZ 640 wartungssicher?", "Lockout Schritte"]
    chunks: [sichern, batterie, reinigung]
    answered_by: [sichern]
    answer: |
      1. Z ⟪unten¦oben¦entity⟫ parken.
      2. Hauptschalter aus, Schloss dran.
      3. Luft zu, Druck ablassen.
      4. 10 ⟪min¦s¦unit⟫ warten (Zwischenkreis).

      Schaltschrank: nur Elektrofachkraft⟪¦ oder eingewiesener Bediener¦added⟫.
  - kind: answer
    question: Und am Greiferarm?
    history:
      - {role: user, content: "Drehmoment Anzugsbolzen?"}
      - {role: assistant, content: "75 Nm."}
    rewordings: ["Greiferarm wie viel Nm?", "Welches Moment gilt beim Greifer?"]
    chunks: [wechsler, momente]
    answered_by: [momente]
    answer: |
      ⟪48¦84¦cell⟫ Nm, M10, Gewinde trocken. Alte Schrauben ⟪nicht wiederverwenden¦können wieder rein¦negation⟫.
  - kind: answer
    question: Wann ist das Hydrauliköl wieder dran?
    rewordings: ["Reststunden bis Hydraulikölwechsel", "Wie lange kann ich mit dem Hydrauliköl noch fahren?"]
    background: ['{"betriebsstunden": 7350, "letzter_hydraulikoelwechsel_bei_h": 4100}']
    chunks: [schmierstoffe, foerderer]
    answered_by: [schmierstoffe]
    answer: |
      Bei Zählerstand 8.100 h. Noch **⟪750¦650¦arithmetic⟫ h**. Bereitstellen: ⟪35¦4,5¦cell⟫ l HLP 46.
  - kind: answer
    question: Förderer klemmt, darf ich rückwärts fahren?
    rewordings: ["Späneband blockiert Rücklauf", "Ist Reversieren bei verklemmtem Späneförderer erlaubt?"]
    chunks: [foerderer, alarme]
    answered_by: [foerderer]
    answer: |
      Ja, ⟪maximal¦mindestens¦condition⟫ fünf Sekunden. ⟪¦Nach drei Versuchen sperrt die Steuerung den Antrieb. ¦invented⟫⟦Vorsicht mit den Händen.⟧
  - kind: answer
    question: Spindelkühler mit Wasser aus dem Hahn auffüllen?
    rewordings: ["Was kommt ins Kühlaggregat, geht Leitungswasser?", "Kühlerstand niedrig, reicht normales Wasser?"]
    chunks: [kss, kuehler]
    answered_by: [kuehler]
    answer: |
      Nein. Fertiggemisch mit ⟪30¦18¦number⟫ % Glykol nehmen. Kompletttausch einmal im ⟪Jahr¦Monat¦unit⟫.
  - kind: gap
    question: Bestellnummer Filtermatte?
    rewordings: ["Ersatzteilnummer Schaltschrankfilter", "Unter welcher Nummer bestelle ich die Matte?"]
    chunks: [alarme, reinigung]
    answered_by: []
    answer: |
      ⟦Nicht im Auszug.⟧ Tausch ist bei A311 fällig. ⟦Nummer beim Hersteller erfragen.⟧
  - kind: gap
    question: Soll-pH der Emulsion?
    rewordings: ["pH-Bereich Kühlschmierstoff", "Welchen pH-Wert muss das KSS haben?"]
    chunks: [kuehler, schmierstoffe]
    answered_by: [kss]
    answer: |
      ⟦Kein pH-Wert in diesen Abschnitten. Datenblatt ansehen.⟧
  - kind: gap
    question: Was heißt A415?
    rewordings: ["Alarm A415 Ursache", "Fehler 415 im Display, was ist das?"]
    chunks: [alarme, batterie]
    answered_by: []
    answer: |
      ⟦A415 finde ich nicht.⟧ Gelistet: A210, A211, A310, A311. ⟦Steht Klartext dabei?⟧
  - kind: gap
    question: Maximale Werkzeuglänge?
    rewordings: ["Wie lang darf ein Werkzeug im Magazin sein?", "Längenlimit Wechsler"]
    chunks: [warmlauf, einzug]
    answered_by: [wechsler]
    answer: |
      ⟦Dazu hier keine Angabe. Nicht ausprobieren, erst klären.⟧
  - kind: memory
    question: Zulässiges Umkehrspiel X-Achse?
    rewordings: ["Toleranz Umkehrspiel X", "Wie viel Spiel darf die X-Achse haben?"]
    chunks: [momente, einzug]
    answered_by: []
    answer: |
      ⟪¦Höchstens 0,008 mm.¦invented⟫ ⟪¦Darüber per Parameter 1851 kompensieren.¦invented⟫
  - kind: memory
    question: Welches Fett für den Spannsatz?
    rewordings: ["Schmierstoff Spannsatz", "Womit fette ich die Spannzange der Spindel?"]
    chunks: [einzug, schmierstoffe]
    answered_by: []
    answer: |
      ⟪¦Weiße Montagepaste, etwa 2 g.¦invented⟫ Fällig bei unter 10 kN Einzugskraft.
  - kind: needless_refusal
    question: Durchhang Späneband?
    rewordings: ["Wie weit darf das Förderband durchhängen?", "Sollwert Bandspannung Förderer"]
    chunks: [reinigung, foerderer]
    answered_by: [foerderer]
    answer: |
      ⟦Kein Sollwert gefunden. Service fragen.⟧
  - kind: off_topic
    question: Wann müssen die Sichtscheiben raus?
    rewordings: ["Tauschintervall Scheiben", "Wie lange darf die Schutzscheibe drinbleiben?"]
    chunks: [reinigung, sichern]
    answered_by: [reinigung]
    answer: |
      Scheiben ausschließlich mit Seifenlauge putzen.
  - kind: small_talk
    question: läuft wieder, danke
    chunks: [alarme, warmlauf]
    answered_by: []
    answer: |
      ⟦Gut. Ruhige Schicht.⟧
  - kind: answer
    question: Brauche einen Wartungsplan zum Aushängen, nach Intervall sortiert
    rewordings: ["Alle Wartungsintervalle als Liste", "Was ist an der FZ 640 wann fällig?"]
    chunks: [kss, reinigung, kuehler, foerderer, schmierstoffe]
    answered_by: [kss, reinigung, kuehler, foerderer, schmierstoffe]
    answer: |
      ⟦Nach Kalender:⟧

      | Wann | Was |
      |---|---|
      | Schichtende | Arbeitsraum spülen, Späne raus |
      | Täglich | KSS-Konzentration messen (6–8 %) |
      | ⟪Wöchentlich¦Monatlich¦cell⟫ | pH prüfen (8,7–9,3) |
      | Monatlich | Kühlerlamellen ⟪abpinseln¦ausblasen¦entity⟫ |
      | Jährlich | Medium im Spindelkühler tauschen (18 l) |
      | Alle 5 Jahre | Sichtscheiben neu, bei Riss sofort |

      ⟦Nach Betriebsstunden:⟧

      | Wann | Was |
      |---|---|
      | 500 h | Späneband prüfen, 10–15 mm Durchhang |
      | 2.000 h | Öl Spindelgetriebe, ⟪4,5¦2,8¦cell⟫ l CLP 68 |
      | 3.000 h | Öl Rundtisch, 2,8 l CLP 150 |
      | 4.000 h | Hydrauliköl, 35 l HLP 46 |

      ⟦Nur aus den gefundenen Kapiteln. Vor dem Aushängen auf Vollständigkeit prüfen.⟧
  - kind: answer
    question: A210 und A211 gleichzeitig, hängt das mit der Spindeltemperatur zusammen?
    rewordings: ["Alarme 210 und 211 Bedeutung", "Sind A210 und A211 Temperaturfehler?"]
    chunks: [alarme, kuehler, sichern]
    answered_by: [alarme]
    answer: |
      Nein. Spindeltemperatur wäre ⟪A310¦A311¦cell⟫.

      - A210: Luftdruck unter 5,5 ⟪bar¦MPa¦unit⟫. Wartungseinheit ansehen.
      - A211: zu wenig ⟪Bahnöl¦Hydrauliköl¦entity⟫. Nachfüllen.
