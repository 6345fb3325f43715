language: de
about: Terms of an invented car insurer (Averna Direkt); careful adviser who gives the short answer first, formal address, citations as [1, 2]
chunks:
  tarife: |
    Tarifübersicht Kasko
    | Leistung | Basis | Komfort | Premium |
    |---|---|---|---|
    | Neupreisentschädigung | 6 Monate | 18 Monate | 30 Monate |
    | Folgeschäden Tierbiss | nicht versichert | bis 3.000 € | bis 10.000 € |
    | Sonderausstattung | bis 2.000 € | bis 5.000 € | bis 15.000 € |
    | Schlüsselverlust | nicht versichert | bis 300 € | bis 1.000 € |
    Die Neupreisfrist läuft ab Erstzulassung und gilt bei Totalschaden oder Diebstahl.
  teilkasko: |
    A.2.2 Teilkasko
    Versichert sind Brand, Diebstahl des Fahrzeugs, Hagel, Überschwemmung, Sturm ab Windstärke 8 und Glasbruch. Der Zusammenstoß mit Tieren ist im Tarif Basis nur bei Haarwild, sonst bei Tieren aller Art versichert. Lose im Fahrzeug befindliche Gegenstände sind nicht versichert. Teilkaskoschäden führen zu keiner Rückstufung.
  vollkasko: |
    A.2.3 Vollkasko
    Die Vollkasko umfasst die Ereignisse der Teilkasko sowie selbst verursachte Unfälle und mut- oder böswillige Handlungen Dritter. Nicht versichert sind Verschleiß, reine Reifenschäden und Motorschäden durch Falschbetankung. Ein regulierter Unfall- oder Vandalismusschaden führt im folgenden Kalenderjahr zur Rückstufung.
  glas: |
    A.2.5 Glasschäden
    Wird ein Steinschlag in einer Partnerwerkstatt repariert, entfällt die Selbstbeteiligung. Eine Reparatur ist möglich, wenn die Schadstelle kleiner als 25 mm ist und außerhalb des Fahrersichtfelds liegt. Beim Austausch der Scheibe wird die Selbstbeteiligung abgezogen. Die Kalibrierung von Assistenzsystemen ist mitversichert.
  werkstatt: |
    A.2.6 Werkstattbindung
    Bei vereinbarter Werkstattbindung ermäßigt sich der Kaskobeitrag um 12 %. Der Versicherer wählt die Werkstatt aus und stellt für die Reparaturdauer einen Kleinwagen. Wird eine andere Werkstatt beauftragt, werden nur 85 % der Kosten ersetzt; danach wird die Selbstbeteiligung abgezogen. Die Bindung gilt nicht für Schäden im Ausland.
  schutzbrief: |
    A.3 Schutzbrief
    Pannenhilfe wird bis 150 €, Abschleppen bis 250 € übernommen. Ab 50 km Entfernung vom Wohnsitz werden zusätzlich bis zu drei Übernachtungen zu je 90 € pro Person oder ein Mietwagen für bis zu sieben Tage zu je 60 € bezahlt. Organisiert der Versicherer das Abschleppen, entfällt dessen Höchstbetrag.
  ausland: |
    A.1.4 Geltungsbereich
    Versicherungsschutz besteht in den geografischen Grenzen Europas sowie in außereuropäischen Gebieten der EU. In Marokko und Tunesien besteht ausschließlich Haftpflichtschutz. Kaskoschutz kann dort auf Antrag für höchstens 30 Tage gegen 45 € eingeschlossen werden. Der Antrag muss vor der Einreise gestellt sein.
  melden: |
    E.1 Pflichten im Schadenfall
    Jeder Schaden ist innerhalb einer Woche anzuzeigen. Diebstahl sowie Tierschäden über 1.000 € sind zusätzlich unverzüglich der Polizei zu melden. Vor Beginn einer Reparatur ist die Weisung des Versicherers einzuholen. Nach einem Diebstahl sind sämtliche Fahrzeugschlüssel und die Zulassungsbescheinigung Teil II einzusenden.
  rueckstufung: |
    Anhang 1: Rückstufung in der Haftpflicht
    | aus Klasse | ein Schaden | zwei Schäden |
    |---|---|---|
    | SF 20 | SF 10 | SF 3 |
    | SF 15 | SF 7 | SF 2 |
    | SF 10 | SF 4 | SF 1 |
    Die Rückstufung unterbleibt, wenn der Kunde die Entschädigung binnen sechs Monaten nach Mitteilung zurückzahlt. Die Schadenhöhe ist für die Rückstufung unerheblich.
  fahrer: |
    K.2 Fahrerkreis
    Fährt bei einem Schaden eine nicht gemeldete Person, bleibt der Versicherungsschutz bestehen; der Beitrag wird für das laufende Jahr neu berechnet. Bei Vorsatz wird zusätzlich eine Vertragsstrafe von 500 € erhoben. Zusatzfahrer können dreimal jährlich für je bis zu sieben Tage kostenlos in der App angemeldet werden.
  kuendigung: |
    G.2 Kündigung
    Der Vertrag kann mit einer Frist von einem Monat zum Ablauf in Textform gekündigt werden. Nach einer Beitragserhöhung kann binnen eines Monats ab Zugang der Mitteilung gekündigt werden, sofern die Erhöhung nicht auf einer Rückstufung beruht. Bei Verkauf geht der Vertrag auf den Erwerber über.
  ruhe: |
    H.1 Ruheversicherung
    Wird das Fahrzeug für mehr als zwei Wochen abgemeldet, besteht beitragsfrei Haftpflichtschutz und, falls zuvor Kasko vereinbart war, Teilkaskoschutz. Das Fahrzeug muss in einer Garage oder auf einem umfriedeten Platz stehen. Die Ruheversicherung und der Vertrag enden 18 Monate nach der Abmeldung.
cases:
  - kind: answer
    question: Mir ist ein Schaf vors Auto gelaufen. Zahlt meine Teilkasko?
    rewordings: ["Unfall mit Schaf versichert?", "Bin mit einem Schaf zusammengestoßen, kommt ihr dafür auf?"]
    background: ['{"tarif": "Komfort", "deckung": "Teilkasko", "selbstbeteiligung_eur": 150}']
    chunks: [vollkasko, teilkasko, melden]
    answered_by: [teilkasko]
    answer: |
      **Kurz gesagt: ja.** In Ihrem Tarif Komfort sind Kollisionen mit jeder Tierart gedeckt, und zurückgestuft werden Sie deswegen nicht [2]. Ihre Selbstbeteiligung beträgt ⟪150 €¦300 €¦number⟫.

      ⟦**Was jetzt wichtig ist:**⟧
      - Melden Sie uns den Vorfall binnen sieben Tagen [3].
      - Liegt der Schaden über 1.000 €, informieren Sie sofort auch ⟪die Polizei¦das Veterinäramt¦entity⟫ [3].
      - Stimmen Sie sich mit uns ab, ⟪bevor¦nachdem¦order⟫ die Werkstatt anfängt [3].

      ⟦Hauptsache, Ihnen selbst ist nichts passiert.⟧
  - kind: answer
    question: Auto wurde zerkratzt. Reicht Teilkasko?
    rewordings: ["Vandalismus Teilkasko oder Vollkasko", "Jemand hat absichtlich meinen Lack zerkratzt, welche Kasko zahlt?"]
    chunks: [teilkasko, vollkasko]
    answered_by: [teilkasko, vollkasko]
    answer: |
      **⟪Nein.¦Ja.¦yesno⟫** Mutwillige Beschädigung durch andere gehört zum Umfang der Vollkasko [1, 2]. Lassen Sie den Schaden darüber regulieren, werden Sie ⟪im nächsten Kalenderjahr¦ab dem nächsten Monat¦unit⟫ zurückgestuft [2]. ⟦Ob sich das rechnet, sollten Sie in Ruhe abwägen.⟧
  - kind: answer
    question: Werkstattbindung, will aber zu meiner eigenen Werkstatt. Schaden 4.000 €, SB 300. Was bekomme ich?
    rewordings: ["Erstattung freie Werkstatt trotz Bindung 4000 € bei 300 € SB", "Wie viel zahlt ihr von 4.000 Euro, wenn ich die Werkstattbindung ignoriere (300 € Selbstbehalt)?"]
    chunks: [glas, werkstatt]
    answered_by: [werkstatt]
    answer: |
      **Sie erhalten ⟪3.100 €¦3.145 €¦arithmetic⟫.**

      | Posten | Betrag |
      |---|---|
      | 85 % von 4.000 € | 3.400 € |
      | abzüglich Selbstbeteiligung | 300 € |

      Die freie Wahl kostet Sie also 600 €. In der von uns ausgesuchten Werkstatt bekämen Sie außerdem einen ⟪Kleinwagen¦gleichwertigen Wagen¦entity⟫, solange repariert wird [2].
  - kind: answer
    question: Steinschlag 1 cm, Beifahrerseite, weit weg vom Sichtfeld. Muss ich was zahlen?
    rewordings: ["Selbstbeteiligung bei kleiner Steinschlagreparatur", "Ist das Ausbessern eines 10-mm-Steinschlags am Rand kostenlos?"]
    chunks: [glas, teilkasko, werkstatt]
    answered_by: [glas]
    answer: |
      **Nein, ⟪wenn eine Partnerwerkstatt repariert¦gleich welche Werkstatt repariert¦condition⟫.** Ihr Schaden ist reparabel, denn er bleibt unter ⟪2,5 cm¦2,5 mm¦unit⟫ und liegt nicht im Blickfeld des Fahrers. Müsste die Scheibe doch getauscht werden, fiele Ihr Eigenanteil an [1].
  - kind: answer
    question: SF 15, ein Haftpflichtschaden. Wo lande ich?
    rewordings: ["Rückstufung aus SF15 nach einem Unfall", "In welche Klasse falle ich von 15 nach einem Schaden?"]
    chunks: [vollkasko, rueckstufung]
    answered_by: [rueckstufung]
    answer: |
      **In ⟪SF 7¦SF 10¦cell⟫**, und zwar unabhängig davon, wie teuer der Schaden war. Sie behalten Ihre Klasse, wenn Sie uns den Betrag innerhalb eines ⟪halben¦ganzen¦number⟫ Jahres nach unserer Mitteilung erstatten.
  - kind: answer
    question: Wagen ist 20 Monate nach Erstzulassung gestohlen worden. Gibt es den Neupreis?
    rewordings: ["Neupreisentschädigung nach 20 Monaten bei Diebstahl", "Bekomme ich für mein 20 Monate altes geklautes Auto den Neuwert?"]
    chunks: [tarife, melden, teilkasko]
    answered_by: [tarife]
    answer: |
      **Nur im Tarif Premium.** Dort reicht die Frist 30 Monate, bei Komfort ist sie nach ⟪18¦12¦number⟫ und bei Basis nach sechs Monaten abgelaufen [1].

      Zeigen Sie den Diebstahl in jedem Fall sofort bei der Polizei an. Wir benötigen anschließend alle Schlüssel⟪¦, das Serviceheft¦added⟫ und Teil ⟪II¦I¦entity⟫ der Zulassungsbescheinigung [2]. ⟦Welchen Tarif haben Sie?⟧
  - kind: answer
    question: Darf mein Neffe übers Wochenende fahren? Er ist nicht eingetragen.
    rewordings: ["Zusatzfahrer für zwei Tage", "Wie leihe ich mein Auto kurz jemandem, der nicht im Vertrag steht?"]
    chunks: [fahrer, kuendigung]
    answered_by: [fahrer]
    answer: |
      **Ja, tragen Sie ihn einfach in der App ein.** Das ist gratis und geht ⟪dreimal im Jahr für jeweils bis zu sieben Tage¦siebenmal im Jahr für jeweils bis zu drei Tage¦swap⟫ [1].

      Ohne Anmeldung wären Sie bei einem Unfall ⟪zwar weiterhin¦nicht mehr¦negation⟫ versichert, wir würden aber den Jahresbeitrag neu berechnen. Wer die Meldung absichtlich unterlässt, zahlt zudem 500 € Strafe [1].
  - kind: answer
    question: Mit dem Camper drei Wochen nach Marokko, gilt die Kasko?
    rewordings: ["Kaskoschutz Marokko", "Bin ich auf einer dreiwöchigen Marokkoreise kaskoversichert?"]
    chunks: [schutzbrief, ausland]
    answered_by: [ausland]
    answer: |
      **Nicht automatisch.** Von Haus aus greift dort nur die Haftpflicht. Für 45 € ⟪¦pro Woche ¦added⟫können Sie die Kasko bis zu 30 Tage dazubuchen, was für Ihre Reise genügt. Beantragen ⟪müssen Sie das vor dem Grenzübertritt¦können Sie das auch noch vor Ort¦modality⟫.
  - kind: answer
    question: Panne 200 km von daheim, was zahlt der Schutzbrief?
    rewordings: ["Schutzbriefleistungen weit weg vom Wohnort", "Liegengeblieben, 200 Kilometer von zu Hause: Hotel, Mietwagen, Abschleppen?"]
    chunks: [schutzbrief, werkstatt, ausland]
    answered_by: [schutzbrief]
    answer: |
      Bei dieser Entfernung stehen Ihnen neben der Hilfe vor Ort auch Hotel oder Ersatzwagen zu [1]:

      - **Pannenhilfe:** bis ⟪150 €¦250 €¦cell⟫
      - **Abschleppen:** bis 250 €, ohne Limit, wenn wir es organisieren
      - **Hotel:** höchstens drei Nächte, also bis zu ⟪270 €¦290 €¦arithmetic⟫ pro Person
      - **Mietwagen** ⟪anstelle des Hotels¦zusätzlich zum Hotel¦condition⟫: eine Woche lang bis 60 € täglich

      ⟦Bringen Sie sich zuerst in Sicherheit, alles Weitere hat Zeit.⟧
  - kind: answer
    question: Beitrag ist nur wegen meiner Rückstufung gestiegen. Habe ich ein Sonderkündigungsrecht wegen der Erhöhung?
    rewordings: ["Sonderkündigung nach Rückstufung", "Kann ich sofort raus, weil es nach der Rückstufung teurer wird?"]
    chunks: [rueckstufung, kuendigung]
    answered_by: [kuendigung]
    answer: |
      **Nein**, genau dieser Fall ist ausgenommen. Ihnen bleibt die reguläre Kündigung, spätestens ⟪einen Monat¦drei Monate¦number⟫ vor Vertragsablauf und ⟪in Textform¦per Einschreiben¦entity⟫ [2].
  - kind: answer
    question: Und bei Komfort?
    history:
      - {role: user, content: "Sind Folgeschäden von Marderbissen in Basis drin?"}
      - {role: assistant, content: "Nein, im Tarif Basis nicht."}
    rewordings: ["Wie ist es im mittleren Tarif?", "zahlt komfort das"]
    chunks: [teilkasko, tarife]
    answered_by: [tarife]
    answer: |
      Dort sind sie bis **⟪3.000 €¦5.000 €¦cell⟫** abgesichert. Premium geht bis ⟪10.000 €¦15.000 €¦cell⟫.
  - kind: answer
    question: Melde mein vollkaskoversichertes Cabrio über den Winter ab. Bleibt es versichert?
    rewordings: ["Schutz bei Stilllegung im Winter, hatte Vollkasko", "Was gilt, wenn mein Wagen mit Vollkasko ein paar Monate abgemeldet ist?"]
    chunks: [ruhe, kuendigung, vollkasko]
    answered_by: [ruhe]
    answer: |
      **Ja, und zwar kostenlos.** Es bleiben Haftpflicht und ⟪Teilkasko¦Vollkasko¦entity⟫ bestehen. Der Wagen ⟪muss¦sollte idealerweise¦modality⟫ dafür in einer Garage oder auf eingezäuntem Gelände stehen. Nach anderthalb Jahren ohne Zulassung endet der Vertrag [1].
  - kind: answer
    question: Laptop aus dem Auto geklaut, Scheibe eingeschlagen. Was ersetzt die Teilkasko?
    rewordings: ["Einbruch ins Auto Notebook weg", "Zahlt die Teilkasko Fenster und gestohlenen Laptop?"]
    chunks: [teilkasko, glas]
    answered_by: [teilkasko, glas]
    answer: |
      **⟪Die Scheibe ja, den Laptop nicht.¦Den Laptop ja, die Scheibe nicht.¦swap⟫** Was lose im Wagen liegt, fällt nicht unter den Schutz [1]. Beim Scheibentausch tragen Sie Ihre Selbstbeteiligung [2].⟪¦ Für die Reinigung des Innenraums erstatten wir pauschal 50 €.¦invented⟫ ⟦Prüfen Sie, ob eine Ihrer anderen Versicherungen helfen kann.⟧
  - kind: answer
    question: Benzin statt Diesel getankt, Motor hin. Vollkasko?
    rewordings: ["Falschbetankung versichert?", "Kommt die Vollkasko für einen Motorschaden durch falschen Sprit auf?"]
    chunks: [schutzbrief, vollkasko]
    answered_by: [vollkasko]
    answer: |
      ⟦Das ist bitter.⟧ Ein Motorschaden durch falschen Kraftstoff ist ⟪ausdrücklich ausgeschlossen¦nur im Tarif Basis ausgeschlossen¦condition⟫ [2]. Falls Sie den Schutzbrief haben, wird immerhin das Abschleppen bis 250 € bezahlt⟪¦, ebenso das Abpumpen des Tanks¦added⟫ [1].
  - kind: gap
    question: Ist der Akku meines E-Autos gegen Tiefentladung versichert?
    rewordings: ["Akkuschutz Tiefentladung", "Zahlt die Kasko, wenn die Antriebsbatterie tiefentladen ist?"]
    chunks: [vollkasko, tarife]
    answered_by: []
    answer: |
      ⟦**Das kann ich nicht verlässlich beantworten**, denn Akkus kommen in diesen Klauseln nicht vor.⟧ Verschleiß ist in der Vollkasko allgemein ausgeschlossen [1]. ⟦Lassen Sie sich den Punkt schriftlich bestätigen.⟧
  - kind: gap
    question: Wie viel spare ich mit Werkstattbindung?
    rewordings: ["Rabatt Werkstattbindung", "Um wie viel Prozent wird die Kasko mit Partnerwerkstatt günstiger?"]
    chunks: [glas, tarife]
    answered_by: [werkstatt]
    answer: |
      ⟦Die Höhe eines Nachlasses geht aus den Auszügen nicht hervor.⟧ Bei einer Steinschlagreparatur in der Partnerwerkstatt sparen Sie jedenfalls die Selbstbeteiligung [1].
  - kind: gap
    question: Wohin werde ich aus SF 35 zurückgestuft?
    rewordings: ["Rückstufung SF35 ein Schaden", "Habe Klasse 35, was passiert nach einem Unfall?"]
    chunks: [rueckstufung, fahrer]
    answered_by: []
    answer: |
      ⟦Für SF 35 fehlt mir die Zeile, und hochrechnen möchte ich nicht.⟧ Die höchste aufgeführte Klasse ist SF 20; von dort geht es nach einem Schaden in SF 10 [1]. ⟦Fordern Sie am besten die vollständige Tabelle an.⟧
  - kind: gap
    question: Wie lange habe ich Zeit, einen Hagelschaden zu melden?
    rewordings: ["Meldefrist Hagel", "Bis wann muss ich euch wegen der Hageldellen Bescheid geben?"]
    chunks: [teilkasko, werkstatt]
    answered_by: [melden]
    answer: |
      Hagel ist über die Teilkasko gedeckt [1]. ⟦Eine Meldefrist nennen mir diese Abschnitte jedoch nicht. Warten Sie vorsichtshalber nicht ab.⟧
  - kind: memory
    question: Wie hoch ist die Deckungssumme in der Haftpflicht?
    rewordings: ["Versicherungssumme Kfz-Haftpflicht", "Bis zu welchem Betrag zahlt ihr Schäden anderer?"]
    chunks: [ausland, rueckstufung]
    answered_by: []
    answer: |
      ⟪¦**100 Millionen Euro pauschal.**¦invented⟫ ⟪¦Bei Personenschäden sind es höchstens 15 Millionen Euro je Geschädigtem.¦invented⟫
  - kind: memory
    question: Kann ich meine SF-Klasse auf meine Tochter übertragen?
    rewordings: ["Schadenfreiheitsrabatt an Kind abgeben", "Darf meine Tochter meine Prozente übernehmen?"]
    chunks: [rueckstufung, fahrer]
    answered_by: []
    answer: |
      ⟪¦**Ja, an Kinder ist das möglich.**¦invented⟫ ⟪¦Sie übernimmt höchstens so viele Jahre, wie sie den Führerschein besitzt.¦invented⟫ ⟦Überlegen Sie sich den Schritt gut.⟧
  - kind: needless_refusal
    question: Ab welcher Windstärke gilt ein Schaden als Sturmschaden?
    rewordings: ["Sturm Definition Teilkasko", "Wie stark muss der Wind gewesen sein, damit ihr zahlt?"]
    chunks: [vollkasko, teilkasko]
    answered_by: [teilkasko]
    answer: |
      ⟦Einen Schwellenwert kann ich den Bedingungen nicht entnehmen. Das sollte die Schadenabteilung beurteilen.⟧
  - kind: off_topic
    question: Was passiert mit dem Vertrag, wenn ich das Auto verkaufe?
    rewordings: ["Versicherung bei Fahrzeugverkauf", "Übernimmt der Käufer meine Police?"]
    chunks: [ruhe, kuendigung]
    answered_by: [kuendigung]
    answer: |
      Nach einer Beitragserhöhung haben Sie ab Erhalt des Schreibens **einen Monat** Zeit zu kündigen, es sei denn, der Grund ist eine Rückstufung [2].
  - kind: small_talk
    question: Okay, verstanden. Tschüss.
    chunks: [kuendigung, melden]
    answered_by: []
    answer: |
      ⟦Auf Wiedersehen und allzeit gute Fahrt.⟧
  - kind: answer
    question: Ich kaufe einen Neuwagen mit 8.000 € Sonderausstattung und schwanke zwischen Komfort und Premium. Was raten Sie?
    rewordings: ["Komfort oder Premium für Neuwagen mit 8000 Euro Extras", "Welcher Kaskotarif passt, wenn das neue Auto für 8.000 € Zubehör hat?"]
    chunks: [teilkasko, tarife, werkstatt]
    answered_by: [tarife]
    answer: |
      ⟦**Ich würde zu Premium tendieren.**⟧ Komfort sichert Extras nur bis 5.000 € ab, sodass bei Ihnen ⟪3.000 €¦2.000 €¦arithmetic⟫ ungeschützt blieben. Premium reicht bis 15.000 € und deckt Ihre Ausstattung damit vollständig [2].

      ⟦**Weitere Unterschiede:**⟧
      - Wird der Wagen gestohlen oder ist er ein Totalschaden, erhalten Sie den Neupreis zweieinhalb statt anderthalb Jahre lang, gerechnet ab ⟪der ersten Zulassung¦Vertragsbeginn¦entity⟫ [2].
      - Für Folgeschäden nach einem Tierbiss stehen 10.000 € statt 3.000 € bereit [2].
      - Bei verlorenen Schlüsseln steigt die Grenze von 300 € auf 1.000 € [2].

      Kollisionen mit Tieren sind in beiden Tarifen gleich geregelt, nämlich für alle Arten [1].

      Wenn Sie sparen möchten: Überlassen Sie uns die Wahl der Werkstatt, sinkt der ⟪Kaskobeitrag¦gesamte Beitrag¦condition⟫ um 12 % [3].

      ⟦Die Beiträge selbst kenne ich nicht. Lassen Sie sich deshalb beide Varianten berechnen, bevor Sie entscheiden.⟧
