language: de
about: Benefits guide of an invented statutory health insurer (Lindara BKK); warm, informal address, some emoji, citations as (Quelle 1)
chunks:
  zahn: |
    Professionelle Zahnreinigung
    Die Lindara BKK bezuschusst zwei Zahnreinigungen je Kalenderjahr mit jeweils bis zu 45 €. Voraussetzung sind die Vollendung des 18. Lebensjahres und die Behandlung in einer Praxis mit Kassenzulassung. Die Rechnung ist bis zum 31. März des Folgejahres einzureichen. Bleaching ist ausgeschlossen.
  osteo: |
    Osteopathie
    Erstattet werden 80 % des Rechnungsbetrags, höchstens 50 € je Sitzung, für bis zu vier Sitzungen im Kalenderjahr. Erforderlich ist eine ärztliche Bescheinigung, die vor Behandlungsbeginn ausgestellt wurde. Die behandelnde Person muss einem Berufsverband für Osteopathie angehören. Eine Direktabrechnung erfolgt nicht.
  bonus: |
    Bonusprogramm LindaraAktiv
    | Maßnahme | Erwachsene | Kinder |
    |---|---|---|
    | Zahnvorsorge | 10 € | 15 € |
    | Schutzimpfung | 15 € | 10 € |
    | Sportverein | 40 € | 30 € |
    | Sportabzeichen | 25 € | 20 € |
    Jede Maßnahme zählt einmal jährlich. Nachweise werden ausschließlich über die App angenommen.
  wahltarif: |
    Wahltarife mit Selbstbehalt
    [{"tarif": "S", "praemie_jahr_eur": 120, "selbstbehalt_eur": 200, "mindesteinkommen_eur": 0},
     {"tarif": "M", "praemie_jahr_eur": 280, "selbstbehalt_eur": 450, "mindesteinkommen_eur": 24000},
     {"tarif": "L", "praemie_jahr_eur": 450, "selbstbehalt_eur": 750, "mindesteinkommen_eur": 42000}]
    Die Bindungsfrist beträgt in allen Tarifen drei Jahre. Vorsorgeuntersuchungen werden nicht auf den Selbstbehalt angerechnet.
  krankengeld: |
    Krankengeld
    Nach sechs Wochen Entgeltfortzahlung durch den Arbeitgeber erhalten Beschäftigte Krankengeld in Höhe von 70 % des Bruttoentgelts, höchstens 90 % des Nettoentgelts. Wegen derselben Krankheit wird es längstens 78 Wochen innerhalb von drei Jahren gewährt. Die Zahlung erfolgt rückwirkend für den bescheinigten Zeitraum.
  kinderkrank: |
    Kinderkrankengeld
    Anspruch besteht für gesetzlich versicherte Kinder unter zwölf Jahren, wenn keine andere Person im Haushalt die Betreuung übernehmen kann. Je Kind und Elternteil stehen 15 Arbeitstage im Jahr zur Verfügung, Alleinerziehenden 30. Für Kinder mit Behinderung entfällt die Altersgrenze. Ein Attest ist ab dem ersten Tag nötig.
  familie: |
    Familienversicherung
    Kinder sind bis zum 18. Geburtstag beitragsfrei mitversichert, ohne Erwerbstätigkeit bis zum 23. und während Schule oder Studium bis zum 25. Geburtstag. Ein Freiwilligendienst, der die Ausbildung verzögert hat, verlängert den Anspruch um höchstens zwölf Monate. Die Voraussetzungen werden jährlich per Fragebogen geprüft.
  karte: |
    Verlust der Gesundheitskarte
    1. Karte in der App unter „Meine Karte“ sperren.
    2. Anschrift bestätigen.
    3. Ersatzkarte bestellen; das gespeicherte Foto wird weiterverwendet.
    Die Zustellung dauert etwa sieben Werktage und ist gebührenfrei. Bis dahin steht im Postfach eine Ersatzbescheinigung mit 28 Tagen Gültigkeit bereit.
  reise: |
    Reiseimpfungen
    Bei privaten Auslandsreisen werden Impfungen gegen Hepatitis A, Typhus, Gelbfieber und Tollwut bis zu insgesamt 200 € im Kalenderjahr erstattet. Versicherte treten in Vorleistung und reichen Rezept und Rechnung ein. Bei beruflichen Reisen ist der Arbeitgeber zuständig. Malariatabletten werden nicht übernommen.
  zuzahlung: |
    Befreiung von Zuzahlungen
    Die Belastungsgrenze liegt bei 2 % der jährlichen Bruttoeinnahmen des Haushalts, bei schwerwiegend chronisch Kranken bei 1 %. Nach Erreichen der Grenze wird auf Antrag eine Befreiung für den Rest des Kalenderjahres ausgestellt. Beizufügen sind Einkommensnachweise und personalisierte Quittungen.
  haushalt: |
    Haushaltshilfe
    Kann der Haushalt nach einer Operation nicht weitergeführt werden, wird für bis zu vier Wochen eine Haushaltshilfe gestellt. Lebt ein Kind unter 14 Jahren im Haushalt, verlängert sich der Anspruch auf bis zu 26 Wochen. Der Antrag ist vor Einsatzbeginn zu stellen.
  kurse: |
    Gesundheitskurse
    Bezuschusst werden jährlich zwei zertifizierte Kurse aus den Bereichen Bewegung, Ernährung oder Stressbewältigung mit je bis zu 90 €. Nachzuweisen ist die Teilnahme an mindestens 80 % der Termine. Onlinekurse sind Präsenzkursen gleichgestellt. Mitgliedsbeiträge für Fitnessstudios werden nicht erstattet.
cases:
  - kind: answer
    question: Meine Zahnreinigung hat 110 € gekostet, was bleibt an mir hängen? Bin 34, Kassenpraxis, erste dieses Jahr.
    rewordings: ["Eigenanteil bei PZR für 110 Euro", "Wie viel von 110 € Zahnreinigung zahle ich selbst?"]
    chunks: [bonus, zahn]
    answered_by: [zahn]
    answer: |
      Wir geben 45 € dazu, für dich bleiben also **⟪65 €¦55 €¦arithmetic⟫** (Quelle 2). 🦷 Schick uns die Rechnung bis Ende ⟪März¦Januar¦entity⟫ nächsten Jahres. Und du hast dieses Jahr sogar noch einen zweiten Zuschuss offen!
  - kind: answer
    question: Kann ich einfach so zum Osteopathen und ihr zahlt?
    rewordings: ["Osteopathie ohne Attest erstattet?", "Gibt es Bedingungen für den Osteopathie-Zuschuss?"]
    chunks: [osteo, kurse, zahn]
    answered_by: [osteo]
    answer: |
      Nicht ganz. ⟦Auf zwei Dinge solltest du achten:⟧

      - Hol dir ⟪vor¦nach¦order⟫ dem ersten Termin eine ärztliche Bescheinigung.
      - Such dir jemanden, der Mitglied in einem osteopathischen Berufsverband ist⟪¦ und fünf Jahre Berufserfahrung hat¦added⟫.

      Dann bekommst du 80 % zurück, gedeckelt auf 50 € pro Sitzung. Bei vier Sitzungen sind so bis zu **200 € im ⟪Jahr¦Quartal¦unit⟫** drin (Quelle 1).
  - kind: answer
    question: Mein Sohn (9) ist im Fußballverein und war zur Zahnvorsorge. Wie viel Bonus gibt das?
    rewordings: ["Kinderbonus Sportverein plus Zahnvorsorge", "Was kriegt ein Kind für Verein und Zahnarztkontrolle?"]
    chunks: [bonus, familie]
    answered_by: [bonus]
    answer: |
      Da kommen **45 €** zusammen! ⚽ Der Verein bringt ihm ⟪30 €¦40 €¦cell⟫, die Zahnvorsorge 15 €. Die Nachweise reichst du über die App ⟪¦oder per Post ¦added⟫ein.
  - kind: answer
    question: karte verloren, hab morgen arzttermin!!
    rewordings: ["Versichertenkarte weg, was jetzt?", "Wie komme ich ohne Gesundheitskarte morgen zum Arzt?"]
    chunks: [zuzahlung, karte]
    answered_by: [karte]
    answer: |
      ⟦Keine Panik, das kriegen wir hin.⟧ Für morgen nimmst du die **Ersatzbescheinigung** aus deinem Postfach, sie gilt ⟪vier Wochen¦drei Monate¦number⟫ (Quelle 2).

      Sperr die alte Karte in der App unter „Meine Karte“, bestätige deine Adresse und bestell die neue. Ein neues Foto ⟪brauchst du nicht¦brauchst du dafür auch¦negation⟫. Nach rund sieben Werktagen ist sie kostenlos bei dir.
  - kind: answer
    question: Bin 24 und studiere. Kann ich noch über meine Mutter versichert sein?
    rewordings: ["Familienversicherung mit 24 als Student?", "Geht die Mitversicherung im Studium mit 24 noch?"]
    chunks: [familie, kinderkrank]
    answered_by: [familie]
    answer: |
      Ja, im Studium geht das beitragsfrei, bis du ⟪25¦27¦number⟫ wirst. Hat ein ⟪Freiwilligendienst¦Auslandssemester¦entity⟫ deine Ausbildung nach hinten verschoben, kann bis zu ein Jahr dazukommen. ⟦Viel Erfolg an der Uni! 🎓⟧
  - kind: answer
    question: Wie viele Kindkranktage habe ich?
    rewordings: ["Anzahl Tage Kinderkrankengeld für mich", "Wie lange darf ich mit meiner kranken Tochter zu Hause bleiben?"]
    background: ['{"alleinerziehend": true, "kinder": [{"alter": 6, "gesetzlich_versichert": true}], "kinderkrankentage_genutzt": 8}']
    chunks: [krankengeld, kinderkrank]
    answered_by: [kinderkrank]
    answer: |
      Weil du alleinerziehend bist, hast du 30 Arbeitstage im Jahr (Quelle 2). Acht sind schon weg, es bleiben dir also **⟪22¦24¦arithmetic⟫**. Denk ans Attest, das brauchst du ab dem ⟪ersten¦dritten¦number⟫ Tag.
  - kind: answer
    question: Zahlt ihr Malariatabletten für meinen Urlaub?
    rewordings: ["Malariaprophylaxe Erstattung", "Bekomme ich das Geld für Tabletten gegen Malaria zurück?"]
    chunks: [reise, bonus]
    answered_by: [reise]
    answer: |
      ⟪Nein, die gehen leider auf deine Rechnung.¦Ja, die übernehmen wir.¦yesno⟫ Für Impfungen gegen Hepatitis A, Typhus, ⟪¦Cholera, ¦added⟫Gelbfieber und Tollwut gibt es ⟪zusammen¦jeweils¦condition⟫ bis zu 200 € pro Jahr. Du legst das Geld aus und schickst uns Rezept und Rechnung (Quelle 1). ⟦Gute Reise! 🌍⟧
  - kind: answer
    question: Wie hoch ist das Krankengeld und wie lange läuft es?
    rewordings: ["Krankengeld Höhe Dauer", "Bin länger krank, wie viel bekomme ich und bis wann?"]
    chunks: [kinderkrank, krankengeld, haushalt]
    answered_by: [krankengeld]
    answer: |
      Die ersten sechs Wochen zahlt dein Arbeitgeber weiter. Danach springen wir ein, mit **⟪70 % vom Brutto, aber maximal 90 % vom Netto¦70 % vom Netto, aber maximal 90 % vom Brutto¦swap⟫**. Für dieselbe Erkrankung ist nach 78 Wochen in ⟪drei¦zwei¦number⟫ Jahren Schluss. ⟦Ich hoffe, du bist bald wieder fit.⟧
  - kind: answer
    question: Und der mittlere?
    history:
      - {role: user, content: "Was bringt der Wahltarif S?"}
      - {role: assistant, content: "120 € Prämie im Jahr bei 200 € Selbstbehalt."}
    rewordings: ["Wie sieht es bei M aus?", "und tarif M"]
    chunks: [wahltarif, bonus]
    answered_by: [wahltarif]
    answer: |
      Bei M stehen 280 € Jahresprämie einem Selbstbehalt von 450 € gegenüber, schlimmstenfalls zahlst du also ⟪170 €¦130 €¦arithmetic⟫ drauf. Du brauchst mindestens ⟪24.000 €¦42.000 €¦cell⟫ Einkommen und legst dich für drei Jahre fest (Quelle 1).
  - kind: answer
    question: Schwer chronisch krank, Haushalt hat 30.000 brutto im Jahr. Ab wann bin ich befreit?
    rewordings: ["Belastungsgrenze Chroniker 30000 €", "Wie viel muss ich als schwer chronisch Kranke bei 30.000 € zuzahlen?"]
    chunks: [zuzahlung, krankengeld]
    answered_by: [zuzahlung]
    answer: |
      Deine Grenze liegt bei 1 %, also bei **⟪300 €¦600 €¦arithmetic⟫**. Ist sie erreicht, stell einen Antrag mit Einkommensnachweisen und Quittungen auf deinen Namen. Die Befreiung gilt dann ⟪bis Jahresende¦für volle zwölf Monate¦condition⟫. ⟦Am besten sammelst du alle Belege in einem Umschlag.⟧
  - kind: answer
    question: Zählt auch ein Online-Kurs gegen Stress?
    rewordings: ["Zuschuss für digitalen Stresskurs?", "Werden Entspannungskurse im Internet gefördert?"]
    chunks: [osteo, kurse]
    answered_by: [kurse]
    answer: |
      Ja, ⟪solange er zertifiziert ist¦auch ohne Zertifizierung¦condition⟫! 🧘 Du bekommst bis zu 90 €, wenn du bei mindestens vier von fünf Terminen dabei warst (Quelle 2).⟪¦ Das Geld ist nach etwa einer Woche auf deinem Konto.¦invented⟫
  - kind: answer
    question: Hilfe im Haushalt nach Knie-OP, wie lange? Meine Tochter ist 10 und wohnt bei mir.
    rewordings: ["Dauer Haushaltshilfe mit zehnjährigem Kind", "Wie viele Wochen Unterstützung daheim gibt es nach einer OP, Kind ist 10?"]
    chunks: [haushalt, kinderkrank]
    answered_by: [haushalt]
    answer: |
      Wenn du den Haushalt nicht selbst schaffst, bis zu **26 ⟪Wochen¦Tage¦unit⟫**, denn deine Tochter ist noch keine 14. Den Antrag ⟪musst du stellen, bevor es losgeht¦kannst du vorab stellen, musst es aber nicht¦modality⟫. ⟦Alles Gute fürs Knie! 💚⟧
  - kind: answer
    question: Was gibts fürs Sportabzeichen
    rewordings: ["Bonus Sportabzeichen Höhe", "Wie viel Geld bringt das Sportabzeichen?"]
    chunks: [kurse, bonus]
    answered_by: [bonus]
    answer: |
      ⟪Erwachsene bekommen 25 €, Kinder 20 €¦Kinder bekommen 25 €, Erwachsene 20 €¦swap⟫. Anrechnen lassen kannst du es ⟪einmal¦zweimal¦number⟫ pro Jahr.
  - kind: gap
    question: Gibt es was zur Brille dazu?
    rewordings: ["Zuschuss Sehhilfe", "Beteiligt ihr euch an neuen Brillengläsern?"]
    chunks: [zuzahlung, zahn]
    answered_by: []
    answer: |
      ⟦Zu Brillen habe ich hier leider nichts stehen, und raten möchte ich nicht. Frag lieber unser Team, bevor du kaufst. 👓⟧
  - kind: gap
    question: Bis zu welchem Alter des Kindes gibt es Kinderkrankengeld?
    rewordings: ["Altersgrenze Kindkrank", "Wie alt darf mein Kind fürs Kinderkrankengeld sein?"]
    chunks: [krankengeld, familie]
    answered_by: [kinderkrank]
    answer: |
      ⟦Die Altersgrenze fürs Kinderkrankengeld sehe ich in meinen Texten nicht.⟧ Beitragsfrei mitversichert sind Kinder bis 18, in Schule oder Studium bis 25 (Quelle 2). ⟦Übertrag das aber bitte nicht einfach auf deine Frage.⟧
  - kind: gap
    question: Wie lange dauert die Erstattung bei Osteopathie?
    rewordings: ["Bearbeitungszeit Osteopathierechnung", "Wann hab ich das Geld für den Osteopathen?"]
    chunks: [osteo, reise]
    answered_by: []
    answer: |
      ⟦Eine Bearbeitungszeit ist nicht angegeben.⟧ Direkt mit der Praxis rechnen wir nicht ab, du bekommst höchstens 50 € je Sitzung erstattet. ⟦Wenn du schon länger wartest, hak ruhig nach.⟧
  - kind: gap
    question: Wie lange bin ich an einen Wahltarif gebunden?
    rewordings: ["Mindestlaufzeit Selbstbehalttarif", "Wann komme ich aus dem Wahltarif wieder raus?"]
    chunks: [bonus, zuzahlung]
    answered_by: [wahltarif]
    answer: |
      ⟦Da muss ich passen: Wahltarife kommen in den gefundenen Abschnitten nicht vor. Hast du deine Teilnahmeerklärung zur Hand?⟧
  - kind: memory
    question: Übernehmt ihr die Rufbereitschaft der Hebamme?
    rewordings: ["Hebammenrufbereitschaft Zuschuss", "Meine Hebamme will eine Bereitschaftspauschale, zahlt ihr?"]
    chunks: [haushalt, familie]
    answered_by: []
    answer: |
      ⟦Herzlichen Glückwunsch! 🍼⟧ ⟪¦Ja, wir erstatten dafür bis zu 250 €.¦invented⟫ ⟪¦Das gilt ab der 37. Schwangerschaftswoche.¦invented⟫
  - kind: memory
    question: Wann wird der Bonus ausgezahlt?
    rewordings: ["Auszahlungstermin LindaraAktiv", "Wann sehe ich das Bonusgeld auf dem Konto?"]
    chunks: [bonus, wahltarif]
    answered_by: []
    answer: |
      ⟪¦Dein Bonus kommt immer im April des Folgejahres.¦invented⟫ Deine Nachweise nehmen wir nur über die App an.
  - kind: needless_refusal
    question: Kostet die Ersatzkarte was?
    rewordings: ["Gebühr neue Gesundheitskarte", "Muss ich nach Verlust für die neue Karte zahlen?"]
    chunks: [karte, zuzahlung]
    answered_by: [karte]
    answer: |
      ⟦Ob dafür etwas berechnet wird, konnte ich nicht herausfinden. Tut mir leid!⟧
  - kind: off_topic
    question: Zahlt ihr mein Fitnessstudio?
    rewordings: ["Gym-Beitrag erstattbar?", "Kann ich meine Studiomitgliedschaft einreichen?"]
    chunks: [kurse, bonus]
    answered_by: [kurse]
    answer: |
      Für eine Schutzimpfung bekommst du als Erwachsener 15 € Bonus, für die Zahnvorsorge 10 € (Quelle 2).
  - kind: small_talk
    question: huhu, guten morgen
    chunks: [karte, bonus]
    answered_by: []
    answer: |
      ⟦Guten Morgen! ☀️ Was hast du auf dem Herzen?⟧
  - kind: answer
    question: Ich bin 29 und nutze von euren Extras gar nichts. Wo lasse ich Geld liegen?
    rewordings: ["Welche Zuschüsse und Boni gibt es für Erwachsene?", "überblick zusatzleistungen, was kann ich rausholen"]
    chunks: [kurse, zahn, karte, bonus, reise]
    answered_by: [kurse, zahn, bonus, reise]
    answer: |
      ⟦Dann wird es höchste Zeit! Hier ein kleiner Rundgang:⟧

      🦷 **Zähne:** Zweimal im Jahr beteiligen wir uns mit bis zu 45 € an der professionellen Reinigung, wenn deine Praxis eine Kassenzulassung hat. Fürs Aufhellen gibt es dagegen nichts (Quelle 2).

      🧘 **Kurse:** Ob Bewegung, Ernährung⟪¦, Rauchstopp¦added⟫ oder Umgang mit Stress, für zwei zertifizierte Kurse bekommst du zusammen bis zu 180 € im Jahr. Du musst dafür mindestens 80 % der Termine wahrnehmen (Quelle 1).

      🏅 **Bonus:** Der Sportverein bringt dir 40 €, das Sportabzeichen 25 €, eine Impfung 15 € und die Zahnvorsorge 10 €. Schaffst du alles, sind das ⟪90 €¦100 €¦arithmetic⟫. Die Belege schickst du über die App (Quelle 4).

      ✈️ **Reisen:** Geht es ⟪privat¦privat oder beruflich¦condition⟫ ins Ausland, erstatten wir bestimmte Impfungen, etwa gegen Typhus, mit bis zu 200 € jährlich (Quelle 5).

      ⟦Fang doch mit dem an, worauf du ohnehin Lust hast. Womit soll ich dir zuerst helfen?⟧
