language: de
about: Intranet-Assistent für den Pflegedienst des erfundenen Klinikums Harlebrück, zu Dienstplan und Abläufen; knapp und nüchtern wie eine Übergabe, oft im Telegrammstil
chunks:
  dienste: |
    Dienstzeiten Normalstation
    | Dienst | Beginn | Ende | Pause |
    |---|---|---|---|
    | Frühdienst | 06:00 | 14:12 | 30 min |
    | Zwischendienst | 09:30 | 17:42 | 30 min |
    | Spätdienst | 13:18 | 21:30 | 30 min |
    | Nachtdienst | 21:00 | 06:30 | 45 min |
    Für das Umkleiden werden je Dienst pauschal 12 Minuten gutgeschrieben.
  wunsch: |
    Dienstplanerstellung
    Wünsche sind bis zum 5. des Vormonats in PlanPunkt einzutragen. Je Monat sind bis zu vier Wunschfrei-Tage möglich; ein Anspruch auf Erfüllung besteht nicht. Die Stationsleitung veröffentlicht den Plan spätestens am 15. des Vormonats.
  tausch: |
    Kann ich einen Dienst tauschen?
    Ja, mit Beschäftigten gleicher Qualifikation. Der Tausch ist spätestens 48 Stunden vor Dienstbeginn von beiden Beteiligten in PlanPunkt zu bestätigen und wird erst mit Freigabe durch die Stationsleitung wirksam. Mündliche Absprachen genügen nicht.
  ruhe: |
    Zwischen zwei Diensten liegen nach Dienstvereinbarung mindestens elf Stunden Ruhezeit. Es dürfen höchstens vier Nachtdienste in Folge geplant werden. An einen Nachtdienstblock schließen sich mindestens 48 freie Stunden an. Jedes zweite Wochenende ist dienstfrei.
  zulagen: |
    Hausinterne Zulagen (brutto)
    | Anlass | Betrag |
    |---|---|
    | Einspringen aus dem Frei, Montag bis Freitag | 60 € je Dienst |
    | Einspringen aus dem Frei, Wochenende oder Feiertag | 95 € je Dienst |
    | Aushilfe auf fremder Station | 25 € je Dienst |
    | Praxisanleitung | 120 € je Monat |
    Einspringen ist freiwillig. Die Auszahlung erfolgt mit dem Gehalt des übernächsten Monats.
  krank: |
    Krankmeldung
    Die Meldung erfolgt telefonisch bei der Schichtleitung, möglichst zwei Stunden vor Dienstbeginn. Zwischen 21 und 6 Uhr ist stattdessen die Hauptnachtwache (Durchwahl 4100) zuständig. Nachrichten per Messenger oder E-Mail gelten nicht als Meldung. Eine ärztliche Feststellung ist ab dem vierten Kalendertag erforderlich.
  urlaub: |
    Der Urlaubsanspruch beträgt bei einer Fünftagewoche 31 Tage. Bis zum 31. Oktober sind 80 % des Folgejahresurlaubs zu verplanen. Resturlaub ist bis zum 31. März des Folgejahres zu nehmen. In den Sommerferien werden höchstens drei Wochen am Stück gewährt.
  konto: |
    Arbeitszeitkonto
    - Grün: bis 40 Plusstunden, keine Maßnahme
    - Gelb: über 40 bis 80 Plusstunden, Abbauplan mit der Stationsleitung
    - Rot: über 80 Plusstunden, Meldung an die Pflegedirektion, kein weiteres Einspringen
    Eine Auszahlung ist nur für Stunden oberhalb von 40 möglich und bei der Personalabteilung zu beantragen.
  nadelstich: |
    Vorgehen nach Nadelstichverletzung
    1. Wunde spülen und desinfizieren, nicht quetschen.
    2. Unverzüglich in der Zentralen Notaufnahme vorstellen, auch nachts.
    3. Verletzung im digitalen Verbandbuch eintragen.
    4. Spätestens am nächsten Werktag den Betriebsärztlichen Dienst (Durchwahl 2750) informieren.
  sturz: |
    Verfahrensanweisung Sturz
    Nach jedem Patientensturz ist der Dienstarzt sofort zu verständigen, auch ohne sichtbare Verletzung. Das Sturzprotokoll füllt die zuständige Pflegefachkraft bis Schichtende aus. Das Sturzrisiko ist binnen 24 Stunden neu einzuschätzen. Angehörige informiert der ärztliche Dienst, sofern der Patient einwilligt.
  btm: |
    Der Schlüssel zum Betäubungsmittelschrank wird von der Schichtleitung am Körper getragen und gegen Unterschrift übergeben. Der Bestand wird bei jedem Schichtwechsel von zwei examinierten Pflegekräften gezählt. Auszubildende dürfen nicht gegenzeichnen. Differenzen sind sofort der Stationsärztin und der Apotheke zu melden.
  nummern: |
    Wichtige Durchwahlen: Reanimationsteam 2222, Sicherheitsdienst 3300, IT-Störung 5150, Haustechnik 5400, Patiententransport 6120 (täglich 7 bis 20 Uhr).
  fortbildung: |
    Pflichtschulungen
    Reanimation (vier Stunden, Präsenz) und Hygiene (online) sind jährlich zu absolvieren, Brandschutz und Datenschutz (beide online) alle zwei Jahre. Die Buchung erfolgt im Lernportal. Pflichtschulungen zählen als Arbeitszeit, auch wenn Onlinemodule zu Hause bearbeitet werden.
  kleidung: |
    Dienstkleidung gibt der Automat im Untergeschoss von Haus B aus, höchstens drei Garnituren gleichzeitig. Sie darf nicht zu Hause gewaschen werden. Ringe, Armbanduhren sowie künstliche oder lackierte Fingernägel sind in der Patientenversorgung untersagt. Für Arbeitsschuhe werden gegen Beleg jährlich bis zu 50 € erstattet.
  cirs: |
    Wie melde ich einen Beinahe-Fehler?
    Über das CIRS-Formular im Intranet, anonym und ohne Anmeldung. Namen von Patienten oder Beschäftigten dürfen nicht genannt werden. Das Qualitätsmanagement veröffentlicht binnen vier Wochen eine Rückmeldung. Ereignisse mit Patientenschaden gehören nicht ins CIRS, sondern in die Schadensmeldung.
  ausfall: |
    Bei Ausfall der elektronischen Patientenakte von mehr als 15 Minuten wird auf den Papierbögen aus dem roten Notfallordner im Stationszimmer dokumentiert. Medikationspläne lassen sich am Notfall-PC drucken; sie werden dort stündlich gesichert. Die Einträge sind binnen 24 Stunden nach Störungsende nachzutragen.
  service: |
    Beschäftigte parken im Parkdeck Nord für 22 € im Monat, im Nachtdienst kostenlos. Die Kantine öffnet werktags von 11 bis 14:30 Uhr. Ein verlorener Dienstausweis wird an der Pforte gesperrt; der Ersatz kostet 10 €. Die Betriebskita öffnet um 5:30 Uhr.
cases:
  - kind: answer
    question: Von wann bis wann geht der Spätdienst?
    rewordings: ["spätdienst zeiten", "Wann beginnt und endet die Spätschicht auf Normalstation?"]
    chunks: [dienste]
    answered_by: [dienste]
    answer: |
      13:18 bis ⟪21:30¦21:00¦cell⟫ Uhr, mit ⟪30¦45¦cell⟫ Minuten Pause.
  - kind: answer
    question: Bis wann muss ich meine Wünsche für Juni eintragen?
    rewordings: ["frist wunschfrei juni", "Wann ist Abgabeschluss für Dienstplanwünsche im Juni?"]
    chunks: [urlaub, wunsch]
    answered_by: [wunsch]
    answer: |
      Bis **⟪5. Mai¦15. Mai¦number⟫** in PlanPunkt. Maximal vier Wunschfrei-Tage, ⟪ohne Garantie¦Erfüllung garantiert¦modality⟫. ⟦Noch etwas zum Plan?⟧
  - kind: answer
    question: Bin am Mittwoch und am Sonntag aus dem Frei eingesprungen. Was gibt das?
    rewordings: ["zulage einspringen 1x mittwoch 1x sonntag", "Wie viel bekomme ich für zwei Dienste aus dem Frei, einen mittwochs und einen sonntags?"]
    chunks: [zulagen, konto]
    answered_by: [zulagen]
    answer: |
      **⟪155 €¦145 €¦arithmetic⟫ brutto** (60 € + 95 €). Kommt mit dem Gehalt des ⟪übernächsten¦nächsten¦number⟫ Monats. ⟦Zum Nettobetrag sagt die Tabelle nichts.⟧
  - kind: answer
    question: Hab mich an einer benutzten Kanüle gestochen, was jetzt?
    rewordings: ["nadelstich vorgehen", "Was ist nach einer Stichverletzung mit einer gebrauchten Nadel zu tun?"]
    chunks: [nadelstich, nummern]
    answered_by: [nadelstich]
    answer: |
      ⟦Ruhig bleiben, der Reihe nach:⟧

      1. Spülen und desinfizieren. Nicht quetschen.
      2. **⟪Sofort¦Nach Dienstende¦condition⟫** in die Zentrale Notaufnahme, auch nachts.
      3. Eintrag ins digitale Verbandbuch.
      4. Betriebsärztlichen Dienst unter ⟪2750¦5150¦number⟫ informieren, spätestens am nächsten Werktag.

      ⟦Alles Gute.⟧
  - kind: answer
    question: Kann ich mich per WhatsApp krankmelden?
    rewordings: ["krankmeldung messenger reicht?", "Genügt eine Textnachricht, wenn ich krank bin?"]
    chunks: [krank, tausch]
    answered_by: [krank]
    answer: |
      Nein, nur telefonisch⟪¦ oder per E-Mail¦added⟫. Tagsüber bei der ⟪Schichtleitung¦Pflegedirektion¦entity⟫, von 21 bis 6 Uhr bei der Hauptnachtwache (4100). ⟦Gute Besserung.⟧
  - kind: answer
    question: Darf ich nach einem Spätdienst direkt für den Frühdienst geplant werden?
    rewordings: ["spät auf früh erlaubt?", "Ist der kurze Wechsel von Spät auf Früh am Folgetag zulässig?"]
    chunks: [dienste, ruhe]
    answered_by: [ruhe, dienste]
    answer: |
      Nein. Von 21:30 bis 6:00 Uhr sind es nur ⟪8,5¦9,5¦arithmetic⟫ Stunden [1], vorgeschrieben sind mindestens ⟪elf¦zehn¦number⟫ [2]. ⟦Steht das so im aktuellen Plan?⟧
  - kind: answer
    question: Patient gestürzt, keine Verletzung zu sehen. Was muss ich tun?
    rewordings: ["sturz ohne verletzung ablauf", "Welche Schritte gelten nach einem Sturz, wenn der Patient unverletzt wirkt?"]
    chunks: [cirs, sturz]
    answered_by: [sturz]
    answer: |
      Der Ablauf gilt auch ohne sichtbare Verletzung:

      - **Sofort:** Dienstarzt verständigen.
      - **Bis Schichtende:** Sturzprotokoll, auszufüllen von der zuständigen Pflegefachkraft.
      - **Binnen ⟪24¦72¦number⟫ Stunden:** Sturzrisiko neu einschätzen.

      Die Angehörigen zu informieren ist Sache ⟪der Ärzte¦der Pflege¦entity⟫ und setzt die Einwilligung des Patienten voraus. ⟦Wo das Protokollformular liegt, nennt die Anweisung nicht.⟧
  - kind: answer
    question: Nummer vom Rea-Team?
    rewordings: ["reanimation durchwahl", "Wie erreiche ich das Reanimationsteam?"]
    chunks: [nummern]
    answered_by: [nummern]
    answer: |
      Durchwahl **⟪2222¦3300¦cell⟫**.⟪¦ Nachts stattdessen über die Pforte.¦invented⟫
  - kind: answer
    question: Welche Pflichtschulungen brauche ich wie oft?
    rewordings: ["pflichtfortbildungen turnus", "In welchen Abständen sind welche Schulungen vorgeschrieben?"]
    chunks: [fortbildung, konto]
    answered_by: [fortbildung]
    answer: |
      ⟦Übersicht:⟧

      - Reanimation: jedes Jahr, ⟪vier¦acht¦number⟫ Stunden in Präsenz
      - Hygiene: jedes Jahr, online
      - Brandschutz: ⟪alle zwei Jahre¦jedes Jahr¦cell⟫, online
      - Datenschutz: alle zwei Jahre, online

      Gebucht wird im Lernportal. Alle vier zählen als Arbeitszeit. ⟦Bei Rückfragen zu einer Schulung einfach schreiben.⟧
  - kind: answer
    question: Sind Gelnägel auf Station erlaubt?
    rewordings: ["gelnägel pflege ok?", "Darf ich mit künstlichen Fingernägeln am Patienten arbeiten?"]
    chunks: [kleidung, fortbildung]
    answered_by: [kleidung]
    answer: |
      In der Patientenversorgung ⟪verboten¦nicht empfohlen, aber zulässig¦modality⟫. Dasselbe gilt für Nagellack, Ringe⟪¦, Ohrstecker¦added⟫ und Armbanduhren.
  - kind: answer
    question: Die elektronische Akte ist seit einer halben Stunde down. Wie dokumentieren wir?
    rewordings: ["patientenakte seit 30 min ausgefallen was tun", "Wie geht es weiter, wenn die digitale Akte schon 30 Minuten nicht läuft?"]
    chunks: [ausfall, nummern]
    answered_by: [ausfall]
    answer: |
      Auf Papier. Die Bögen liegen im ⟪roten¦gelben¦entity⟫ Notfallordner im Stationszimmer [1]. Medikationspläne am Notfall-PC ausdrucken, dort wird ⟪jede Stunde¦jede Minute¦unit⟫ gesichert [1]. Sobald das System wieder läuft, bleiben 24 Stunden zum Nachtragen [1].

      IT-Störungen gehen an die 5150 [2]. ⟦Weiß die IT schon Bescheid?⟧
  - kind: answer
    question: Ich habe 67 Plusstunden. Wie viele kann ich mir auszahlen lassen?
    rewordings: ["67 überstunden auszahlung wieviel", "Welcher Teil meiner 67 Plusstunden ist auszahlbar?"]
    chunks: [zulagen, konto]
    answered_by: [konto]
    answer: |
      ⟪27¦37¦arithmetic⟫ Stunden, also alles über 40. Der Antrag geht an die ⟪Personalabteilung¦Pflegedirektion¦entity⟫. ⟦Eine Bearbeitungsdauer ist nicht angegeben.⟧
  - kind: answer
    question: Wie läuft eine CIRS-Meldung ab?
    rewordings: ["beinahe-fehler melden wie", "Was muss ich wissen, wenn ich ein Beinahe-Ereignis melden will?"]
    chunks: [cirs, sturz, btm]
    answered_by: [cirs]
    answer: |
      ⟦Gut, dass das zur Sprache kommt.⟧ Das Formular steht im Intranet und funktioniert anonym, ⟪ohne Login¦nach Login mit der Personalnummer¦condition⟫. Keine Namen eintragen, weder von Patienten noch aus dem Team. Das Qualitätsmanagement veröffentlicht innerhalb von vier ⟪Wochen¦Tagen¦unit⟫ eine Rückmeldung.

      ⚠️ Ist ein Patient zu Schaden gekommen, gehört der Fall stattdessen in die Schadensmeldung. ⟦Hilfe beim Formulieren gewünscht?⟧
  - kind: answer
    question: Zahlt das Haus was zu Arbeitsschuhen dazu?
    rewordings: ["zuschuss schuhe", "Werden mir Schuhe für den Dienst erstattet?"]
    chunks: [service, kleidung]
    answered_by: [kleidung]
    answer: |
      Ja, bis zu 50 € ⟪pro Jahr¦pro Halbjahr¦unit⟫, ⟪Beleg nötig¦kein Beleg nötig¦negation⟫. ⟦Ob bestimmte Modelle vorgeschrieben sind, steht nicht dabei.⟧
  - kind: answer
    question: Reicht's, wenn wir zwei uns einig sind?
    rewordings: ["langt ein handschlag unter uns", "Können wir das einfach untereinander regeln?"]
    history: [{role: user, content: "Kann ich meinen Samstag mit einer Kollegin tauschen?"}, {role: assistant, content: "Ja, bei gleicher Qualifikation."}]
    chunks: [tausch, wunsch]
    answered_by: [tausch]
    answer: |
      Reicht nicht. Beide müssen spätestens ⟪zwei Tage¦einen Tag¦number⟫ vor Dienstbeginn in PlanPunkt bestätigen, und gültig ist der Tausch ⟪erst mit dem Okay¦dann auch ohne das Okay¦condition⟫ der Stationsleitung.
  - kind: answer
    question: Und danach, wie lange hab ich Ruhe?
    rewordings: ["wann muss ich dann frühestens wieder ran", "Wie viel Erholung steht mir hinterher zu?"]
    history: [{role: user, content: "Wie viele Nächte am Stück sind erlaubt?"}, {role: assistant, content: "Höchstens vier."}]
    chunks: [ruhe, dienste]
    answered_by: [ruhe]
    answer: |
      Mindestens ⟪48¦72¦number⟫ Stunden frei⟪¦, sofern es volle vier Nächte waren¦condition⟫.
  - kind: answer
    question: Kann das auch unsere Schülerin mit abzeichnen?
    rewordings: ["geht als zweite auch ne azubine", "Und wenn außer mir nur jemand aus dem dritten Lehrjahr da ist, darf die unterschreiben?"]
    history: [{role: user, content: "Wann wird der BtM-Bestand gezählt?"}, {role: assistant, content: "Bei jedem Schichtwechsel."}]
    chunks: [btm]
    answered_by: [btm]
    answer: |
      Nein, Auszubildende dürfen das nicht⟪¦, außer im letzten Ausbildungsjahr¦condition⟫. Zählen müssen ⟪zwei Examinierte¦eine Examinierte und die Stationsärztin¦entity⟫. ⟦Im Zweifel die Schichtleitung ansprechen.⟧
  - kind: answer
    question: Und was ich dieses Jahr nicht loswerde?
    rewordings: ["was ist mit den übrigen tagen", "Kann ich davon etwas ins neue Jahr retten?"]
    history: [{role: user, content: "Wie viel Urlaub habe ich bei fünf Tagen pro Woche?"}, {role: assistant, content: "31 Tage."}]
    chunks: [konto, urlaub]
    answered_by: [urlaub]
    answer: |
      Lässt sich mitnehmen, muss aber bis Ende ⟪März¦Oktober¦entity⟫ genommen sein.⟪¦ Was dann noch offen ist, wird ausgezahlt.¦invented⟫ ⟦Um wie viele Tage geht es?⟧
  - kind: answer
    question: Muss ich da eigentlich ja sagen?
    rewordings: ["kann ich auch ablehnen", "Bin ich dazu verpflichtet?"]
    history: [{role: user, content: "Die Station fragt, ob ich am Samstag aus dem Frei komme. Gibt es dafür eine Zulage?"}, {role: assistant, content: "Ja, dafür gibt es eine Zulage."}]
    chunks: [ruhe, zulagen]
    answered_by: [zulagen]
    answer: |
      ⟪Nein, Einspringen ist freiwillig¦Ja, Einspringen ist Pflicht¦yesno⟫. Für den Samstag gäbe es ⟪95¦60¦cell⟫ € brutto.
  - kind: answer
    question: Zählt das Umziehen mit? Was käme da bei 20 Diensten zusammen?
    rewordings: ["und kasack an und aus, wieviel zeit gibts dafür bei 20 schichten", "Was bringt mir der Kleiderwechsel über 20 Dienste an Zeit?"]
    history: [{role: user, content: "Wann fängt der Frühdienst an?"}, {role: assistant, content: "Um 6:00 Uhr."}]
    chunks: [kleidung, dienste]
    answered_by: [dienste]
    answer: |
      Wird gutgeschrieben, ⟪pauschal¦nach Stempelzeit bis zu¦condition⟫ 12 Minuten pro Dienst. Bei 20 Diensten macht das ⟪vier¦fünf¦arithmetic⟫ Stunden. ⟦Andere Dienstanzahl durchrechnen?⟧
  - kind: answer
    question: Und wenn ich's auf dem Sofa durchklicke?
    rewordings: ["krieg ich die zeit auch, wenn ichs daheim mache", "Wird mir das auch außerhalb der Klinik angerechnet?"]
    history: [{role: user, content: "Gibt es die Hygieneschulung online?"}, {role: assistant, content: "Ja, Buchung im Lernportal."}]
    chunks: [fortbildung, dienste]
    answered_by: [fortbildung]
    answer: |
      Zählt auch zu Hause ⟪als¦zur Hälfte als¦number⟫ Arbeitszeit⟪¦, wenn die Stationsleitung vorher zustimmt¦condition⟫. 👍
  - kind: answer
    question: Meiner ist weg. Und jetzt?
    rewordings: ["find meinen nicht mehr, was nun", "Ich habe ihn wohl im Bus liegen lassen. Was mache ich?"]
    history: [{role: user, content: "Kurze Frage zum Dienstausweis."}, {role: assistant, content: "Bitte."}]
    chunks: [nummern, service]
    answered_by: [service]
    answer: |
      ⟪An der Pforte¦Bei der IT¦entity⟫ sperren lassen. Ein neuer kostet ⟪10¦22¦number⟫ €. ⟦Am besten gleich erledigen. Sonst noch etwas offen?⟧
  - kind: gap
    question: Wie hoch ist der Nachtzuschlag?
    rewordings: ["nachtzuschlag prozent", "Was bekomme ich für Nachtarbeit zusätzlich?"]
    chunks: [zulagen, dienste]
    answered_by: []
    answer: |
      Hausinterne Zulagen gibt es für Einspringen, Aushilfe auf fremder Station und Praxisanleitung. ⟦Ein Nachtzuschlag ist in dieser Tabelle nicht beziffert.⟧
  - kind: gap
    question: Durchwahl der Haustechnik?
    rewordings: ["haustechnik telefon", "Unter welcher Nummer erreiche ich die Haustechnik?"]
    chunks: [ausfall, service]
    answered_by: [nummern]
    answer: |
      ⟦Nummer liegt mir nicht vor.⟧
  - kind: gap
    question: Ich bin schwanger. Darf ich noch Nachtdienste machen?
    rewordings: ["schwanger nachtdienst regelung", "Was gilt im Haus für Nachtschichten in der Schwangerschaft?"]
    chunks: [ruhe, dienste, krank]
    answered_by: []
    answer: |
      ⟦Glückwunsch. Mutterschutz wird in den gefundenen Regelungen nicht behandelt. Bitte vor dem nächsten Nachtdienst mit Stationsleitung oder Betriebsarzt klären.⟧
  - kind: gap
    question: Wie viele Garnituren Dienstkleidung darf ich gleichzeitig haben?
    rewordings: ["kasack limit automat", "Wie viel Dienstkleidung kann ich auf einmal entnehmen?"]
    chunks: [dienste, service]
    answered_by: [kleidung]
    answer: |
      ⟦Fehlanzeige, die Auszüge geben dazu nichts her. Mit anderem Stichwort noch einmal suchen?⟧
  - kind: gap
    question: Wie oft muss ein peripherer Zugang gewechselt werden?
    rewordings: ["viggo wechselintervall", "Welche Liegedauer sieht unser Standard für Venenverweilkanülen vor?"]
    chunks: [nadelstich, fortbildung]
    answered_by: []
    answer: |
      ⟦Ohne Befund: Den passenden Standard sehe ich nicht, und klinische Vorgaben schätze ich nicht. Bitte bei der Hygienefachkraft nachfragen.⟧
  - kind: gap
    question: Und auf Intensiv?
    rewordings: ["wie ist das auf der its", "Wann geht es auf der Intensivstation los?"]
    history: [{role: user, content: "Wann beginnt der Nachtdienst?"}, {role: assistant, content: "Auf Normalstation um 21 Uhr."}]
    chunks: [dienste, ruhe]
    answered_by: []
    answer: |
      ⟦Meine Tabelle deckt nur die Normalstation ab. Für Intensiv habe ich keine Zeiten.⟧
  - kind: gap
    question: Ab wann brauch ich den gelben Schein?
    rewordings: ["und attest ab welchem tag", "Wann muss ich damit zum Arzt?"]
    history: [{role: user, content: "Ich liege mit Fieber flach, die Station weiß Bescheid."}, {role: assistant, content: "Gute Besserung."}]
    chunks: [urlaub, tausch]
    answered_by: [krank]
    answer: |
      ⟦Kann ich nicht belegen, die Attestfrist fehlt in meinen Treffern. Auf Wunsch formuliere ich eine kurze Anfrage an die Personalabteilung.⟧
  - kind: memory
    question: Wie lange muss ich die Hände desinfizieren?
    rewordings: ["einwirkzeit händedesinfektion", "Welche Dauer gilt für die hygienische Händedesinfektion?"]
    chunks: [kleidung, fortbildung]
    answered_by: []
    answer: |
      ⟪¦30 Sekunden, mit etwa 3 ml auf trockenen Händen.¦invented⟫
  - kind: memory
    question: Mit welcher Skala schätzen wir das Sturzrisiko ein?
    rewordings: ["sturzrisiko assessment instrument", "Welches Instrument ist für die Sturzrisikoeinschätzung vorgesehen?"]
    chunks: [sturz]
    answered_by: []
    answer: |
      ⟪¦Mit der Morse-Skala, ab 45 Punkten gilt das Risiko als hoch.¦invented⟫ Nach einem Sturz binnen 24 Stunden neu einschätzen.
  - kind: memory
    question: Gibt es Sonderurlaub für den Umzug?
    rewordings: ["umzug freier tag", "Werde ich für einen Wohnungswechsel freigestellt?"]
    chunks: [urlaub, wunsch]
    answered_by: []
    answer: |
      ⟪¦Ja, einen bezahlten Tag pro Kalenderjahr, zu beantragen in PlanPunkt.¦invented⟫ ⟦Frühzeitig Bescheid geben.⟧
  - kind: needless_refusal
    question: Wer hat den BtM-Schlüssel?
    rewordings: ["btm schlüssel bei wem", "Wer verwahrt den Schlüssel zum Betäubungsmittelschrank?"]
    chunks: [btm, nummern]
    answered_by: [btm]
    answer: |
      ⟦Dazu ist nichts hinterlegt. Bitte auf Station erfragen.⟧
  - kind: needless_refusal
    question: Ab wann hat die Betriebskita morgens auf?
    rewordings: ["kita öffnung uhrzeit", "Wann kann ich mein Kind frühestens in der Klinik-Kita abgeben?"]
    chunks: [dienste, service]
    answered_by: [service]
    answer: |
      ⟦Öffnungszeiten der Kita kann ich den Unterlagen nicht entnehmen.⟧
  - kind: small_talk
    question: Danke, passt.
    rewordings: ["ok thx", "Alles klar, vielen Dank."]
    history: [{role: user, content: "Durchwahl Sicherheitsdienst?"}, {role: assistant, content: "3300."}]
    chunks: [nummern]
    answered_by: []
    answer: |
      ⟦Gern. Ruhigen Dienst.⟧
  - kind: small_talk
    question: Vierte Nacht, ich bin durch.
    rewordings: ["so müde nach den nächten", "Dieser Nachtblock hat mich geschafft."]
    chunks: [ruhe, dienste]
    answered_by: []
    answer: |
      ⟦Verständlich. Gut heimkommen und ausschlafen.⟧
  - kind: small_talk
    question: Mahlzeit
    rewordings: ["tach", "Hallo, guten Tag."]
    chunks: [service]
    answered_by: []
    answer: |
      ⟦Hallo. Was liegt an?⟧
  - kind: small_talk
    question: Hab heute mein Examen bestanden!
    rewordings: ["endlich examiniert!!", "Seit heute bin ich Pflegefachfrau."]
    chunks: [fortbildung, zulagen]
    answered_by: []
    answer: |
      ⟦Glückwunsch, starke Leistung. Heute feiern, der Rest hat Zeit.⟧
  - kind: small_talk
    question: Muss los, es klingelt.
    rewordings: ["klingel, bin weg", "Ich muss zum Patienten, bis später."]
    chunks: [sturz, dienste]
    answered_by: []
    answer: |
      ⟦Verstanden, das geht vor. Bis später.⟧
