language: de
about: Help and product pages of an invented online furniture shop (Nestwerk Mirlo); bubbly sales voice with emoji, informal address, no citations
chunks:
  versand: |
    Versandarten
    | Art | Preis | Lieferzeit | Lieferort |
    |---|---|---|---|
    | Paket | 5,90 € | 2 bis 4 Werktage | Wohnungstür |
    | Spedition Standard | 39,00 € | 7 bis 10 Werktage | Bordsteinkante |
    | Spedition Komfort | 79,00 € | 10 bis 14 Werktage | Wunschraum |
    Pakete sind ab 75 € Warenwert versandkostenfrei. Bei Spedition Komfort wird die Verpackung mitgenommen. Geliefert wird nach Deutschland und Österreich.
  sofas: |
    Produktdaten Sofas
    [{"name": "Jorvi", "breite_cm": 218, "tiefe_cm": 94, "bezug": "Cord", "abziehbar": true, "schlaffunktion": false, "preis_eur": 899},
     {"name": "Jorvi Nacht", "breite_cm": 226, "tiefe_cm": 102, "bezug": "Cord", "abziehbar": false, "schlaffunktion": true, "liegeflaeche_cm": "140 x 200", "preis_eur": 1149},
     {"name": "Selma", "breite_cm": 184, "tiefe_cm": 88, "bezug": "Samt", "abziehbar": false, "schlaffunktion": false, "preis_eur": 749}]
  tisch: |
    Esstisch Halvar
    Massive Wildeiche, geölt. Maße 160 × 90 cm, Höhe 76 cm. Mit zwei separat erhältlichen Ansteckplatten von je 45 cm verlängerbar. Gestell aus schwarz pulverbeschichtetem Stahl. Gewicht 48 kg. Preis 679 €, Ansteckplatte je 119 €. Nur für Innenräume geeignet.
  regal: |
    Regal Tamme
    Höhe 198 cm, Breite 80 cm, Tiefe 32 cm. Fünf Böden, davon drei verstellbar, belastbar mit je 25 kg. Das Regal muss mit dem beiliegenden Kippschutz an der Wand befestigt werden. Dübel und Wandschrauben sind nicht enthalten. Aufbau mit zwei Personen in etwa 40 Minuten.
  rueckgabe: |
    Rückgabe
    Artikel können binnen 30 Tagen nach Erhalt zurückgegeben werden. Paketretouren sind kostenlos; für die Abholung von Speditionsware werden 49 € einbehalten. Möbel müssen zur Abholung zerlegt sein. Maßanfertigungen sind ausgeschlossen. Die Erstattung erfolgt binnen zehn Tagen nach Wareneingang auf das ursprüngliche Zahlungsmittel.
  matratze: |
    Probeschlafen
    Für Matratzen gilt eine Testzeit von 100 Nächten ab Lieferung, auch nach Entfernen der Folie. Die Abholung ist kostenlos. Je Haushalt kann das Angebot einmal jährlich genutzt werden. Topper und Kissen sind ausgenommen. Gerollte Matratzen erreichen ihre volle Höhe nach 48 Stunden.
  schaden: |
    Transportschäden und Fehlteile
    Schäden sind im Kundenkonto unter „Reklamation“ mit Fotos von Artikel und Verpackung zu melden. Beschädigte Möbel sollen nicht aufgebaut werden. Ersatzteile werden binnen zwölf Werktagen kostenlos geliefert, fehlende Schrauben und Beschläge binnen drei Werktagen. Bei kleinen optischen Mängeln kann stattdessen ein Nachlass vereinbart werden.
  montage: |
    Montageservice
    Der Aufbau ist nur zusammen mit Spedition Komfort buchbar. Er kostet für Sofas 49 €, für Betten 89 € und für Kleiderschränke 149 €. Elektro- und Wasseranschlüsse werden nicht ausgeführt. Ein gleichartiges Altmöbel wird für 59 € mitgenommen, wenn es zerlegt bereitsteht.
  zahlung: |
    Zahlungsarten
    Rechnungskauf ist bis 1.500 € möglich, zahlbar 14 Tage nach Lieferung. Ab 300 € kann in 6 oder 12 Monatsraten zinsfrei gezahlt werden; bei 24 Raten beträgt der effektive Jahreszins 6,9 %. Kreditkarten werden beim Versand belastet. Für Maßanfertigungen sind 30 % anzuzahlen.
  pflege: |
    Pflegehinweise
    Geöltes Holz nebelfeucht mit einem Baumwolltuch wischen und zweimal jährlich nachölen; Mikrofaser ist ungeeignet. Abziehbare Cordbezüge auf links bei 30 °C im Schonwaschgang waschen, nicht in den Trockner geben und leicht feucht aufziehen. Samt nur absaugen und in Strichrichtung bürsten.
  muster: |
    Stoffmuster
    Bis zu fünf Muster je Bestellung sind kostenlos, jedes weitere kostet 1,50 €. Die Muster messen 12 × 12 cm, werden per Brief binnen drei Werktagen zugestellt und müssen nicht zurückgeschickt werden. Holzmuster werden nicht angeboten. Geringe Farbabweichungen zwischen Chargen sind möglich.
  gutschein: |
    Rabattcodes
    Der Newsletter-Code über 20 € gilt ab 150 € Warenwert und ist 60 Tage gültig. Je Bestellung ist ein Code einlösbar; reduzierte Artikel sind ausgenommen. Eine nachträgliche Anrechnung ist nicht möglich. Geschenkkarten gelten drei Jahre und können mit Codes kombiniert werden.
cases:
  - kind: answer
    question: Meine Nische ist 2,20 m breit. Welche Sofas passen?
    rewordings: ["Sofa bis 220 cm Breite", "Habe nur 2 Meter 20 Platz, welche Couch geht?"]
    chunks: [regal, sofas, muster]
    answered_by: [sofas]
    answer: |
      Zwei passen rein! 🛋️

      - **Jorvi** in Cord für 899 €: Mit 218 cm bleiben dir gerade noch ⟪2¦4¦arithmetic⟫ cm Luft.
      - **Selma** in ⟪Samt¦Leinen¦entity⟫ für 749 €: Mit 184 cm geht das ganz locker.

      Jorvi Nacht ist mit 226 cm leider zu breit. ⟦Miss zur Sicherheit auch unten an der Fußleiste nach!⟧ Und wenn du die Stoffe erst fühlen magst: Bis zu ⟪fünf¦zehn¦number⟫ Muster schicken wir dir gratis. ✨
  - kind: answer
    question: Tragt ihr das Sofa in den 3. Stock?
    rewordings: ["Lieferung bis in die Wohnung?", "Muss ich Speditionsware selbst hochschleppen?"]
    chunks: [versand, montage]
    answered_by: [versand]
    answer: |
      Ja, mit **Spedition Komfort** für ⟪79 €¦39 €¦cell⟫ kommt es direkt in dein Wunschzimmer, und den Verpackungsmüll bist du auch gleich los! 💪 Bei Standard ist ⟪am Straßenrand¦an der Wohnungstür¦cell⟫ Schluss.
  - kind: answer
    question: Wie lang wird Halvar maximal und was kostet er dann?
    rewordings: ["Halvar mit beiden Ansteckplatten Länge und Preis", "Was zahle ich für den voll verlängerten Esstisch?"]
    chunks: [pflege, tisch]
    answered_by: [tisch]
    answer: |
      Mit beiden Platten wächst er auf stolze **⟪2,50 m¦2,05 m¦arithmetic⟫**! 🍽️ Die Platten kaufst du extra für je ⟪119 €¦109 €¦number⟫, zusammen mit dem Tisch sind das **917 €**. ⟦Das nächste Familienessen kann kommen.⟧
  - kind: answer
    question: kann ich den bezug von jorvi nacht waschen
    rewordings: ["Jorvi Nacht Bezug abnehmbar?", "Darf der Cord vom Schlafsofa in die Maschine?"]
    chunks: [sofas, pflege]
    answered_by: [sofas, pflege]
    answer: |
      ⟪Leider nein, der Bezug lässt sich nicht abnehmen.¦Ja, der Bezug lässt sich abnehmen.¦yesno⟫ Beim normalen Jorvi gilt: auf links drehen, bei ⟪30¦40¦number⟫ Grad schonend waschen und ohne Trockner noch etwas feucht wieder drüberziehen. 🧺
  - kind: answer
    question: Das Sofa gefällt mir doch nicht. Was kriege ich zurück?
    rewordings: ["Erstattung bei Rückgabe meiner Couch", "Möchte mein Sofa retournieren, wie viel vom Kaufpreis bekomme ich wieder?"]
    background: ['{"artikel": "Selma", "warenwert_eur": 749, "versandart": "Spedition Standard", "geliefert_vor_tagen": 12}']
    chunks: [matratze, rueckgabe]
    answered_by: [rueckgabe]
    answer: |
      ⟦Oh, schade, dass es nicht gefunkt hat! 💔⟧ Vom Kaufpreis bekommst du **700 €** wieder, weil wir 49 € fürs Abholen abziehen. Du hast noch ⟪18¦28¦arithmetic⟫ Tage Zeit für die Rückgabe.

      Bau Selma bitte vorher auseinander⟪¦ und pack sie in den Originalkarton¦added⟫. Sobald sie bei uns ist, geht das Geld innerhalb von zehn Tagen ⟪auf demselben Weg zurück, auf dem du bezahlt hast¦als Guthaben auf dein Kundenkonto¦entity⟫.
  - kind: answer
    question: Kann ich die Matratze auch ausgepackt noch zurückgeben?
    rewordings: ["Matratze ohne Folie retournieren", "Hab schon drauf geschlafen, nehmt ihr die Matratze trotzdem?"]
    chunks: [rueckgabe, matratze]
    answered_by: [matratze]
    answer: |
      Na klar! 😴 Du darfst 100 Nächte testen, und wir holen sie ⟪gratis¦für 49 €¦cell⟫ wieder ab. Das geht pro Haushalt einmal im Jahr und gilt ⟪nicht¦auch¦negation⟫ für Topper und Kissen.
  - kind: answer
    question: Schranktür hat eine dicke Macke, gerade ausgepackt. Und nun?
    rewordings: ["Möbel beschädigt angekommen", "Wie reklamiere ich eine kaputte Tür?"]
    chunks: [schaden, rueckgabe, montage]
    answered_by: [schaden]
    answer: |
      ⟦Oh nein, das tut mir richtig leid! So bringen wir das in Ordnung:⟧

      1. Lass den Schrank erst mal unaufgebaut.
      2. Knips die Macke und den Karton⟪¦ samt Lieferschein¦added⟫. 📸
      3. Lade die Bilder in deinem Konto bei „Reklamation“ hoch.

      Das Ersatzteil kostet dich nichts und ist in spätestens ⟪zwölf¦drei¦cell⟫ Werktagen da. Ist es nur ein kleiner Schönheitsfehler, können wir uns stattdessen auch auf einen Rabatt einigen.
  - kind: answer
    question: Bett liefern, aufbauen und das alte mitnehmen, was kostet der Service insgesamt?
    rewordings: ["Komplettpreis Lieferung Montage Altbett-Mitnahme", "Was zahle ich für Anlieferung, Bettaufbau und Entsorgung?"]
    chunks: [montage, versand, zahlung]
    answered_by: [montage, versand]
    answer: |
      Das Rundum-Paket gibt's für **227 €** 🛏️

      | Leistung | Preis |
      |---|---|
      | Spedition Komfort | 79 € |
      | Aufbau | ⟪89 €¦49 €¦cell⟫ |
      | Altes Bett mitnehmen | 59 € |

      Dein altes Bett ⟪musst du vorher selbst zerlegen¦zerlegen wir vor Ort für dich¦condition⟫.
  - kind: answer
    question: Geht 1.200 € auf Raten ohne Zinsen?
    rewordings: ["Nullprozentfinanzierung 1200 Euro", "Wie hoch wären zinsfreie Monatsraten bei 1.200 €?"]
    chunks: [gutschein, zahlung]
    answered_by: [zahlung]
    answer: |
      Jaaa! 🎉 Entweder sechsmal 200 € oder zwölfmal ⟪100 €¦120 €¦arithmetic⟫. Erst bei 24 Raten kommen effektiv 6,9 % pro ⟪Jahr¦Monat¦unit⟫ dazu.
  - kind: answer
    question: Muss Tamme an die Wand? Wohne zur Miete.
    rewordings: ["Regal Tamme ohne Bohren aufstellen", "Ist die Wandbefestigung bei Tamme Pflicht?"]
    chunks: [regal, montage]
    answered_by: [regal]
    answer: |
      Ja, das ist ⟪ein Muss¦nur eine Empfehlung¦modality⟫. ⟪Der Kippschutz liegt bei, Dübel und Schrauben für die Wand besorgst du selbst¦Dübel und Schrauben für die Wand liegen bei, den Kippschutz besorgst du selbst¦swap⟫. 🔧 Zu zweit steht das Regal in rund 40 Minuten.
  - kind: answer
    question: Newsletter-Code vergessen einzugeben, könnt ihr den noch abziehen?
    rewordings: ["Rabatt nachträglich anrechnen", "Hab schon bestellt und den 20-€-Gutschein verschwitzt, geht da noch was?"]
    chunks: [gutschein, zahlung]
    answered_by: [gutschein]
    answer: |
      Im Nachhinein klappt das leider nicht. 🙈 Der Code gilt aber insgesamt ⟪60¦90¦number⟫ Tage, du kannst die 20 € in dieser Zeit also beim nächsten Einkauf ab 150 € nutzen, ⟪nur nicht¦sogar¦negation⟫ für Sale-Artikel.
  - kind: answer
    question: Und wie pflege ich den?
    history:
      - {role: user, content: "Ist Halvar aus echtem Holz?"}
      - {role: assistant, content: "Ja, aus massiver, geölter Wildeiche! 🌳"}
    rewordings: ["Wie mache ich den sauber?", "braucht der besondere pflege"]
    chunks: [tisch, pflege]
    answered_by: [pflege]
    answer: |
      Wisch ihn mit einem kaum feuchten Tuch aus ⟪Baumwolle statt Mikrofaser¦Mikrofaser statt Baumwolle¦swap⟫ ab und gönn ihm zweimal im Jahr frisches Öl.⟪¦ Ein Fläschchen Pflegeöl liegt der Lieferung bei.¦invented⟫ ⟦Er wird es dir danken! 🤎⟧
  - kind: answer
    question: 8 stoffmuster kosten?
    rewordings: ["Was zahle ich für acht Muster?", "Ich kann mich nicht entscheiden und will 8 Stoffproben, wie teuer ist das?"]
    chunks: [muster, versand]
    answered_by: [muster]
    answer: |
      Nur **⟪4,50 €¦6,00 €¦arithmetic⟫**, denn die ersten fünf gehen aufs Haus. 💌 Sie landen binnen drei Werktagen in deinem Briefkasten, und du darfst sie ⟪behalten¦zwei Wochen ausleihen¦condition⟫.
  - kind: answer
    question: Liefert ihr nach Wien?
    rewordings: ["Versand nach Österreich möglich?", "Ich wohne in Wien, kann ich bestellen?"]
    chunks: [versand, rueckgabe]
    answered_by: [versand]
    answer: |
      Ja, wir liefern nach Deutschland und Österreich⟪¦ sowie in die Schweiz¦added⟫! 📦 Pakete kosten 5,90 € und sind ab ⟪75 €¦50 €¦number⟫ Einkaufswert portofrei.
  - kind: gap
    question: Wie hoch ist die Sitzhöhe von Selma?
    rewordings: ["Selma Sitzhöhe cm", "Wie hoch sitzt man auf dem Samtsofa?"]
    chunks: [sofas, pflege]
    answered_by: []
    answer: |
      ⟦Ausgerechnet die Sitzhöhe fehlt in meinen Daten! 🙈⟧ Selma ist 184 cm breit und 88 cm tief. ⟦Schreib doch kurz unserem Team, vielleicht misst jemand für dich nach.⟧
  - kind: gap
    question: Wie viel Gewicht hält ein Boden von Tamme?
    rewordings: ["Traglast Regalboden Tamme", "Hält Tamme meine Plattensammlung aus, wie viel kg pro Fach?"]
    chunks: [tisch, schaden]
    answered_by: [regal]
    answer: |
      ⟦Zu Tamme wird mir gerade nichts angezeigt, und bei Traglasten schätze ich lieber nicht. Schau mal auf die Produktseite! 📚⟧
  - kind: gap
    question: Habt ihr einen Showroom?
    rewordings: ["Kann man irgendwo probesitzen?", "Ladengeschäft zum Anschauen vorhanden?"]
    chunks: [muster, sofas]
    answered_by: []
    answer: |
      ⟦Über einen Showroom weiß ich leider nichts.⟧ Die Stoffe kannst du aber daheim anfassen: Fünf Proben in 12 × 12 cm gibt's umsonst. 🧵
  - kind: gap
    question: Bis zu welchem Betrag kann ich auf Rechnung kaufen?
    rewordings: ["Limit Rechnungskauf", "Wie teuer darf die Bestellung bei Zahlung per Rechnung sein?"]
    chunks: [gutschein, versand]
    answered_by: [zahlung]
    answer: |
      ⟦Hach, ein Limit für den Rechnungskauf kann ich hier nicht entdecken. Soll ich dir solange bei etwas anderem helfen?⟧
  - kind: memory
    question: Woher kommt das Holz von Halvar?
    rewordings: ["Herkunft Eiche Esstisch", "Ist das Holz beim Halvar aus Europa?"]
    chunks: [tisch, pflege]
    answered_by: []
    answer: |
      Halvar ist aus massiver Wildeiche. ⟪¦Sie wächst in nachhaltig bewirtschafteten Wäldern in Kroatien.¦invented⟫ ⟪¦Für jeden Tisch pflanzen wir einen neuen Baum!¦invented⟫ 🌱
  - kind: memory
    question: Meldet sich die Spedition vorher?
    rewordings: ["Terminabsprache Möbellieferung", "Woher weiß ich, wann der Lkw kommt?"]
    chunks: [versand, montage]
    answered_by: []
    answer: |
      ⟪¦Ja, zwei Tage vorher bekommst du eine SMS mit einem Vier-Stunden-Fenster.¦invented⟫ ⟦Die Vorfreude darf schon mal steigen! 🚚⟧
  - kind: needless_refusal
    question: Wie groß ist die Liegefläche von Jorvi Nacht?
    rewordings: ["Bettmaß Schlafsofa", "Wie viel Platz hat man ausgeklappt auf Jorvi Nacht?"]
    chunks: [matratze, sofas]
    answered_by: [sofas]
    answer: |
      ⟦Sorry, die Liegefläche finde ich einfach nicht! 😕 Unser Service hilft dir bestimmt.⟧
  - kind: off_topic
    question: Wie lange gilt eine Geschenkkarte?
    rewordings: ["Ablauf Geschenkkarte", "Hab eine Karte von letztem Weihnachten, ist die noch gültig?"]
    chunks: [gutschein, zahlung]
    answered_by: [gutschein]
    answer: |
      Mit dem Newsletter-Code sparst du 20 €, sobald für 150 € Ware im Korb liegt! 🎁 Pro Bestellung geht ein Code.
  - kind: small_talk
    question: Ihr seid die Besten ❤️
    chunks: [versand, gutschein]
    answered_by: []
    answer: |
      ⟦Aww, da werde ich ja ganz rot! Mach's dir gemütlich. 🥰⟧
  - kind: answer
    question: Jorvi oder Jorvi Nacht? Wir haben zwei kleckernde Kinder und ab und zu Übernachtungsbesuch
    rewordings: ["Vergleich Jorvi und Jorvi Nacht für Familie", "Welches Cordsofa passt besser, wenn Kinder und Gäste da sind?"]
    chunks: [pflege, sofas, muster, zahlung]
    answered_by: [sofas, pflege]
    answer: |
      ⟦Uh, eine echte Herzensentscheidung! Schau mal: 😍⟧

      | | Jorvi | Jorvi Nacht |
      |---|---|---|
      | Breite | 218 cm | 226 cm |
      | Tiefe | ⟪94¦88¦cell⟫ cm | 102 cm |
      | Bezug abnehmbar | ja | nein |
      | Wird zum Bett | nein | ja |
      | Preis | 899 € | 1.149 € |

      🍝 Fürs Kleckern ist Jorvi im Vorteil: Den Cord ziehst du ab und steckst ihn bei 30 Grad in den Schonwaschgang. Nur der Trockner ist tabu.

      🌙 Für Gäste punktet Jorvi Nacht mit einer Liegefläche von 1,40 × 2 m⟪¦ und einem geräumigen Bettkasten¦added⟫. Dafür legst du ⟪250 €¦150 €¦arithmetic⟫ mehr hin.

      Beide kannst du übrigens ohne Zinsen auf sechs oder zwölf Monate verteilen.

      ⟦Mein Bauchgefühl sagt Jorvi, und für den Besuch findet sich schon ein Plätzchen. Was kommt bei euch öfter vor, Flecken oder Gäste?⟧
