language: de
about: Intranet assistant for business travel and expenses at Korvenna Messtechnik, an invented company; short, collegial replies, addressing staff as "du"
chunks:
  antrag: |
    Genehmigung von Dienstreisen
    Reisen mit Übernachtung sind vor der Buchung im Portal Reisewerk zu beantragen. Inlandsreisen genehmigt die Teamleitung, Auslandsreisen die Bereichsleitung. Eintägige Reisen im Inland sind antragsfrei; eine formlose Mitteilung an die Teamleitung genügt.
  bahn: |
    Bahnreisen erfolgen in der 2. Klasse. Ab einer Fahrzeit von vier Stunden je Strecke ist die 1. Klasse zulässig. Sitzplatzreservierungen werden stets erstattet. Die Kosten einer privat angeschafften Bahn-Rabattkarte übernimmt Korvenna ab sechs dienstlichen Fahrten im Jahr zur Hälfte.
  flug: |
    Flüge
    - Inlandsflüge: nur, wenn die Bahnfahrt länger als fünf Stunden dauern würde
    - Flugzeit unter sechs Stunden: Economy
    - Flugzeit ab sechs Stunden: Premium Economy
    - Business Class: nur mit Freigabe der Geschäftsführung
    - Ein Aufgabegepäckstück wird bezahlt, Loungezugang nicht
    - Buchung ausschließlich über Reisewerk
  hotel: |
    Obergrenzen für Hotels (pro Nacht, ohne Frühstück)
    | Ort | Obergrenze |
    |---|---|
    | München, Frankfurt, Hamburg | 150 € |
    | übriges Deutschland | 110 € |
    | Schweiz | 210 € |
    | übriges Europa | 160 € |
    | außerhalb Europas | 220 € |
    Zu Messezeiten darf die Grenze um 30 Prozent überschritten werden. Sonstige Mehrkosten tragen die Reisenden selbst.
  tagegeld: |
    Tagegeld nach Korvenna-Reiserichtlinie
    | Land | Voller Tag | An- oder Abreisetag |
    |---|---|---|
    | Deutschland | 30 € | 15 € |
    | Österreich | 42 € | 28 € |
    | Polen | 36 € | 24 € |
    | Schweiz | 66 € | 44 € |
    Bei eintägigen Reisen gilt der Satz für den Anreisetag, sofern die Abwesenheit mehr als acht Stunden beträgt. Für kürzere Reisen wird kein Tagegeld gezahlt.
  mahlzeiten: |
    Werden Mahlzeiten von Korvenna oder einem Veranstalter gestellt, wird das Tagegeld gekürzt: im Inland um 6 € für ein Frühstück und um je 12 € für ein Mittag- oder Abendessen. Die Kürzung erfolgt auch dann, wenn die Mahlzeit nicht eingenommen wird. Snacks und Pausengetränke bleiben unberücksichtigt.
  pkw: |
    Darf ich mit dem Privatwagen fahren?
    Ja, wenn kein Poolfahrzeug frei ist. Erstattet werden 0,35 € je gefahrenem Kilometer. Kraftstoff und Verschleiß sind damit abgegolten.
    Was ist mit Nebenkosten?
    Parkgebühren und Maut werden gegen Beleg erstattet. Verwarnungs- und Bußgelder sind ausnahmslos privat zu tragen.
  mietwagen: |
    Mietwagen werden bei unserem Rahmenvertragspartner Rovanto gebucht. Zulässig ist die Kompaktklasse, ab drei Reisenden ein Kombi. Vollkasko ohne Selbstbeteiligung ist im Rahmenvertrag enthalten; Zusatzversicherungen am Schalter werden nicht erstattet. Das Fahrzeug ist vollgetankt zurückzugeben.
  taxi: |
    Wann wird ein Taxi erstattet?
    Zwischen 22 und 6 Uhr, beim Transport von Messgeräten oder wenn keine öffentlichen Verkehrsmittel fahren. Der Grund ist in der Abrechnung anzugeben. In allen anderen Fällen ist der Nahverkehr zu nutzen.
  abrechnung: |
    Abrechnung
    Reisekosten sind innerhalb von sechs Wochen nach Reiseende in Reisewerk einzureichen. Belege werden als Foto oder PDF hochgeladen; Papieroriginale sind bis zur Auszahlung aufzubewahren. Zunächst zeichnet die Teamleitung die Abrechnung ab, anschließend prüft die Reisestelle. Was bis zum 15. eines Monats geprüft ist, wird mit dem Gehalt desselben Monats ausgezahlt, alles Übrige im Folgemonat.
  eigenbeleg: |
    Beleg verloren – was nun?
    Für Ausgaben bis 40 € kann ein Eigenbeleg (Formular RK-7) mit Datum, Betrag und Zweck eingereicht werden. Je Reise sind höchstens zwei Eigenbelege zulässig. Bei höheren Beträgen ist eine Zweitschrift beim Aussteller anzufordern.
  karte: |
    Firmenkreditkarte und Vorschuss
    Eine Firmenkreditkarte erhält, wer mindestens fünf Dienstreisen im Jahr unternimmt. Das Monatslimit beträgt 3.000 €. Private Zahlungen mit der Karte sind untersagt, auch bei späterer Rückzahlung. Beschäftigte ohne Karte können bei erwarteten Auslagen ab 300 € einen Vorschuss von 80 Prozent erhalten. Er ist spätestens zehn Tage vor Abreise bei der Reisestelle zu beantragen.
  bewirtung: |
    Bewirtung von Geschäftspartnern
    Erstattet werden bis zu 60 € pro Person einschließlich Getränken. Trinkgeld wird zusätzlich bis zu 10 Prozent der Rechnung übernommen, wenn es auf dem Beleg vermerkt ist. Erforderlich sind eine maschinell erstellte Rechnung, der Anlass und die Namen aller Teilnehmenden. Einladungen an Amtsträger bedürfen der vorherigen Zustimmung der Compliance-Abteilung. Essen nur unter Kolleginnen und Kollegen gelten nicht als Bewirtung.
  ausland: |
    Vor der Auslandsreise
    Für Reisen in EU-Staaten und die Schweiz ist eine A1-Bescheinigung mitzuführen, auch bei eintägigen Terminen. Sie ist mindestens sieben Arbeitstage vorher bei der Personalabteilung anzufordern. Visagebühren trägt Korvenna, die Kosten eines Reisepasses nicht. An allen dienstlichen Reisetagen besteht eine Auslandskrankenversicherung über das Unternehmen.
  privat: |
    Eine Dienstreise darf um bis zu drei private Tage verlängert werden. Die Verlängerung ist im Reiseantrag anzugeben. Korvenna zahlt die Rückreise bis zu dem Preis, der ohne Verlängerung angefallen wäre. Für private Tage gibt es weder Tagegeld noch Hotelkosten, und der Versicherungsschutz des Unternehmens ruht. Begleitpersonen reisen auf eigene Kosten.
  verschiedenes: |
    Dies und das
    Wer bei Freunden oder Verwandten übernachtet, erhält ohne Beleg pauschal 25 € pro Nacht. Wäscheservice wird ab einer Reisedauer von sieben Tagen erstattet. Dienstlich gesammelte Bonusmeilen dürfen privat genutzt werden. Steckdosenadapter verleiht der Empfang.
  reisezeit: |
    Reisezeit
    Wer selbst am Steuer sitzt oder unterwegs arbeitet, bucht die Reisezeit voll als Arbeitszeit. Sonstige Reisezeit außerhalb der regulären Arbeitszeit wird zur Hälfte gutgeschrieben. Die Erfassung erfolgt im Zeitkonto mit dem Kürzel RZ.
  reisestelle: |
    Reisestelle: Haus C, Raum 114, Durchwahl 4180. Sprechzeit montags bis donnerstags 9 bis 13 Uhr. Außerhalb der Sprechzeit hilft bei Flugausfällen und Umbuchungen der Notdienst in der Reisewerk-App.
cases:
  - kind: answer
    question: hotellimit hamburg
    rewordings: ["Wie teuer darf die Nacht in Hamburg sein?", "Obergrenze Übernachtung Hamburg"]
    chunks: [hotel, tagegeld]
    answered_by: [hotel]
    answer: |
      ⟪150 €¦110 €¦cell⟫ pro Nacht, ⟪ohne¦inklusive¦negation⟫ Frühstück.
  - kind: answer
    question: Meine Zugfahrt dauert drei Stunden pro Richtung. Darf ich 1. Klasse buchen?
    rewordings: ["erste Klasse bei 3 Std. einfacher Fahrt?", "Ist für drei Stunden Bahn je Weg die 1. Klasse drin?"]
    chunks: [flug, bahn]
    answered_by: [bahn]
    answer: |
      Leider nein, die gibt's erst ab ⟪vier¦fünf¦number⟫ Stunden pro Strecke. Einen reservierten Sitzplatz bekommst du aber ⟪immer¦nur bei Fahrten mit Umstieg¦condition⟫ bezahlt. 🚆
  - kind: answer
    question: Ich reise Montag nach Wien und Donnerstag zurück, Essen zahle ich selbst. Wie viel Tagegeld gibt das?
    rewordings: ["Tagegeld Österreich Mo bis Do ohne gestellte Mahlzeiten", "Was steht mir für Wien zu, Anreise Montag, Abreise Donnerstag, bei Selbstverpflegung?"]
    chunks: [tagegeld, mahlzeiten, ausland]
    answered_by: [tagegeld]
    answer: |
      Du kommst auf **⟪140 €¦168 €¦arithmetic⟫**: je ⟪28 €¦24 €¦cell⟫ für Montag und Donnerstag plus je 42 € für die beiden vollen Tage dazwischen. ⟦Soll ich dir noch eine andere Reise durchrechnen?⟧
  - kind: answer
    question: Und das Knöllchen?
    rewordings: ["Bin dabei geblitzt worden, zahlt ihr das auch?", "gilt das auch für den Strafzettel"]
    history:
      - {role: user, content: "Ich war mit meinem Auto beim Kunden. Bekomme ich das Parkhaus bezahlt?"}
      - {role: assistant, content: "Ja, gegen Beleg."}
    chunks: [pkw, abrechnung]
    answered_by: [pkw]
    answer: |
      ⟦Autsch. 😬⟧ Das geht auf ⟪deine eigene Kappe¦die Kostenstelle deines Teams¦entity⟫, und zwar ⟪ohne Ausnahme¦sofern es über 20 € liegt¦condition⟫.
  - kind: answer
    question: Bis wann muss ich meine Reisekosten einreichen?
    rewordings: ["Frist Reisekostenabrechnung", "Wie lange habe ich nach der Reise Zeit zum Abrechnen?"]
    chunks: [eigenbeleg, abrechnung, reisestelle]
    answered_by: [abrechnung]
    answer: |
      Du hast ab ⟪dem Ende der Reise¦dem ersten Reisetag¦condition⟫ **sechs ⟪Wochen¦Monate¦unit⟫** Zeit, sie in Reisewerk einzureichen [2]. ⟦Was bei einer verspäteten Abgabe passiert, steht in meinen Auszügen nicht.⟧
  - kind: answer
    question: Ich habe eine Taxiquittung über 28 € verloren. Was jetzt?
    rewordings: ["Beleg über 28 Euro weg", "Wie rechne ich 28 € fürs Taxi ohne Quittung ab?"]
    chunks: [eigenbeleg, taxi]
    answered_by: [eigenbeleg]
    answer: |
      ⟦Halb so wild!⟧ Bei der Summe reicht ein Eigenbeleg: Trag Datum, Betrag und Zweck ins Formular ⟪RK-7¦RK-4¦entity⟫ ein. Das geht bis zu zweimal pro ⟪Reise¦Jahr¦unit⟫. ⟦Fehlt dir sonst noch ein Beleg?⟧
  - kind: answer
    question: Ich muss zum ersten Mal dienstlich nach Zürich, zwei Nächte. Was muss ich vorher erledigen?
    rewordings: ["Checkliste Dienstreise Schweiz mit Übernachtung", "Welche Vorbereitungen brauche ich für drei Tage Zürich?"]
    chunks: [antrag, ausland, hotel, tagegeld]
    answered_by: [antrag, ausland, hotel]
    answer: |
      ⟦Hier deine Checkliste:⟧

      1. **Antrag** in Reisewerk stellen, bevor du buchst. Das Okay gibt deine ⟪Bereichsleitung¦Teamleitung¦entity⟫ [1].
      2. **A1-Bescheinigung** spätestens sieben Arbeitstage vorher bei der Personalabteilung anfordern und auf die Reise mitnehmen [2].
      3. **Hotel** für höchstens ⟪210 €¦160 €¦cell⟫ pro Nacht aussuchen, Frühstück nicht mitgerechnet [3].

      Krankenversichert bist du an den dienstlichen Tagen über die Firma [2]. ⟦Magst du auch die Tagegeldsätze sehen?⟧
  - kind: answer
    question: Und wenn ich stattdessen bei meiner Schwester penne?
    rewordings: ["Gibt's was, wenn ich bei der Familie auf dem Sofa schlafe?", "und privat unterkommen, bringt das was"]
    history:
      - {role: user, content: "Was darf das Hotel in Leipzig kosten?"}
      - {role: assistant, content: "Bis zu 110 € pro Nacht, ohne Frühstück."}
    chunks: [hotel, verschiedenes]
    answered_by: [verschiedenes]
    answer: |
      Dann bekommst du ⟪25 €¦20 €¦number⟫ je Nacht, ⟪ganz ohne Nachweis¦wenn sie dir den Aufenthalt schriftlich bestätigt¦condition⟫. ⟦Viel Spaß beim Familienbesuch!⟧
  - kind: answer
    question: Kein Poolwagen war frei, also bin ich mit meinem Auto 240 km gefahren und habe 9 € fürs Parken bezahlt. Was bekomme ich zurück?
    rewordings: ["Erstattung 240 km Privatwagen plus 9 € Parkgebühr, Pool war ausgebucht", "Wie viel gibt es für insgesamt 240 Kilometer im eigenen Pkw und 9 € Parkhaus, wenn kein Poolauto da war?"]
    chunks: [mietwagen, pkw]
    answered_by: [pkw]
    answer: |
      240 km × 0,35 € = 84 €, mit dem Parkbeleg also **⟪93 €¦95 €¦arithmetic⟫**. Sprit ⟪ist darin schon enthalten¦kannst du zusätzlich abrechnen¦negation⟫.
  - kind: answer
    question: Darf ich mit der Firmenkarte was Privates zahlen, wenn ich es gleich zurücküberweise?
    rewordings: ["Firmenkreditkarte privat nutzen und erstatten", "Ist ein privater Einkauf mit der Firmenkarte okay, solange ich das Geld zurückgebe?"]
    chunks: [karte]
    answered_by: [karte]
    answer: |
      Nein, das ist ⟪verboten¦nur unerwünscht, aber nicht verboten¦modality⟫, selbst wenn du das Geld zurückzahlst.⟪¦ Schon beim ersten Mal wird die Karte eingezogen.¦invented⟫
  - kind: answer
    question: Auch wenn ich gar nicht hingehe?
    rewordings: ["Und falls ich das sausen lasse?", "ich ess da aber nix, trotzdem?"]
    history:
      - {role: user, content: "Bei der Tagung in Kassel stellt der Veranstalter das Mittagessen. Wirkt sich das auf mein Tagegeld aus?"}
      - {role: assistant, content: "Ja, es wird dann gekürzt."}
    chunks: [tagegeld, mahlzeiten]
    answered_by: [mahlzeiten]
    answer: |
      Ja, die ⟪12 €¦6 €¦number⟫ gehen ab, ob du mitisst oder nicht. Kaffee und Kekse in der Pause ⟪zählen dagegen nicht¦zählen ebenfalls als Mahlzeit¦negation⟫.
  - kind: answer
    question: Ich will Kunden zum Abendessen einladen. Welche Regeln gelten?
    rewordings: ["Geschäftsessen abrechnen, was beachten", "Was muss ich wissen, bevor ich Geschäftspartner ins Restaurant ausführe?"]
    chunks: [mahlzeiten, bewirtung, karte]
    answered_by: [bewirtung]
    answer: |
      Pro Kopf sind bis zu **60 €** drin, ⟪Getränke eingerechnet¦Getränke kommen extra dazu¦condition⟫. Obendrauf übernimmt die Firma bis zu 10 % Trinkgeld, sofern es auf dem Beleg steht.

      Für die Abrechnung brauchst du eine maschinell erstellte Rechnung, den Anlass und die Namen aller am Tisch. Ist ein Amtsträger dabei, muss Compliance ⟪vorher¦im Nachhinein¦order⟫ zustimmen.

      ⟦Sag mir, wie viele ihr seid, dann nenne ich dir das Gesamtbudget.⟧
  - kind: answer
    question: Welche Klasse darf ich bei neun Stunden Flug buchen?
    rewordings: ["Buchungsklasse Langstrecke 9 h", "Muss ich auf einem Neun-Stunden-Flug Economy sitzen?"]
    chunks: [flug, bahn, antrag]
    answered_by: [flug]
    answer: |
      **Premium Economy** ✈️⟪¦ Der Loungezugang wird dabei mitbezahlt.¦negation⟫ Für Business bräuchtest du grünes Licht von der ⟪Geschäftsführung¦Bereichsleitung¦entity⟫. ⟦Ob du ein Upgrade aus eigener Tasche zahlen dürftest, lässt die Richtlinie offen.⟧
  - kind: answer
    question: Wann seh ich die Kohle?
    rewordings: ["Und wann ist das auf meinem Konto?", "kommt das noch diesen Monat?"]
    history:
      - {role: user, content: "Die Reisestelle hat meine Abrechnung heute, am 19. März, fertig geprüft. Muss ich die Papierbelege noch aufheben?"}
      - {role: assistant, content: "Ja, bis zur Auszahlung."}
    chunks: [abrechnung, karte]
    answered_by: [abrechnung]
    answer: |
      Im ⟪April¦Mai¦arithmetic⟫. Fürs Märzgehalt hätte die Prüfung bis zum ⟪15.¦10.¦number⟫ durch sein müssen.
  - kind: answer
    question: Soll ich beim Mietwagen die Zusatzversicherung nehmen?
    rewordings: ["Extra-Schutz am Mietwagenschalter nötig?", "Rovanto bietet mir eine zusätzliche Versicherung an. Zahlt die Firma das?"]
    chunks: [pkw, mietwagen]
    answered_by: [mietwagen]
    answer: |
      Extras dieser Art vom Schalter bekommst du ⟪nicht¦nur zur Hälfte¦negation⟫ erstattet. Über unseren Vertrag mit Rovanto hast du ohnehin schon Vollkasko ⟪ohne Eigenanteil¦mit 500 € Eigenanteil¦number⟫. ⟦Ich würde also dankend ablehnen. Wie du im Schadensfall vorgehst, ist hier übrigens nicht beschrieben.⟧
  - kind: answer
    question: Kann ich an die Dienstreise noch ein privates Wochenende dranhängen?
    rewordings: ["Dienstreise privat um zwei Tage verlängern", "Darf ich nach dem Termin am Freitag bis Sonntag auf eigene Faust bleiben?"]
    chunks: [privat, antrag, hotel]
    answered_by: [privat]
    answer: |
      Klar, bis zu ⟪drei¦fünf¦number⟫ private Tage sind erlaubt. Schreib sie einfach mit in den Reiseantrag.

      - Die Heimreise zahlt Korvenna, aber nur bis zu dem Betrag, den sie sonst auch gekostet hätte.
      - Das Hotel zahlst du an diesen Tagen selbst, Tagegeld gibt es keins.
      - Über die Firma bist du in der Zeit ⟪nicht¦weiterhin¦negation⟫ versichert.

      ⟦Wohin geht es denn? 🙂⟧
  - kind: answer
    question: Da ist aber gerade Messe, alles sauteuer
    rewordings: ["Und während der Messe?", "dafür find ich in der Messewoche nix, geht mehr?"]
    history:
      - {role: user, content: "Wie hoch ist das Hotelbudget für Hannover?"}
      - {role: assistant, content: "110 € pro Nacht."}
    chunks: [hotel, reisestelle]
    answered_by: [hotel]
    answer: |
      Dann darfst du ⟪30¦40¦number⟫ Prozent drauflegen, also bis **⟪143 €¦153 €¦arithmetic⟫** pro Nacht gehen. ⟦Findest du dafür etwas?⟧
  - kind: answer
    question: Ich komme um 23 Uhr am Bahnhof an. Wird das Taxi zum Hotel bezahlt?
    rewordings: ["Taxi um 23 Uhr erstattungsfähig?", "Darf ich abends um elf ein Taxi auf Firmenkosten nehmen?"]
    chunks: [bahn, taxi, eigenbeleg]
    answered_by: [taxi]
    answer: |
      Ja 👍 Von ⟪22¦20¦number⟫ Uhr bis 6 Uhr früh übernimmt die Firma die Fahrt⟪¦ bis zu einem Betrag von 40 €¦added⟫. Gib in der Abrechnung die späte Ankunft als Grund an.
  - kind: answer
    question: Selbst für den Katzensprung, abends bin ich ja wieder da?
    rewordings: ["Auch wenn ich nur für ein paar Stunden rüberfahre?", "echt, für einen Tag der ganze Papierkram?"]
    history:
      - {role: user, content: "Brauche ich für einen Kundentermin in Salzburg eine A1-Bescheinigung?"}
      - {role: assistant, content: "Ja, die brauchst du für Österreich."}
    chunks: [ausland, antrag]
    answered_by: [ausland]
    answer: |
      Ja, auch dann ⟪musst du sie dabeihaben¦wird sie empfohlen, Pflicht ist sie aber nicht¦modality⟫. Melde dich dafür mit mindestens sieben Arbeitstagen Vorlauf bei der ⟪Personalabteilung¦Reisestelle¦entity⟫. ⟦Reicht dir die Zeit noch?⟧
  - kind: answer
    question: Wie läuft die Abrechnung nach der Reise ab?
    rewordings: ["Reisekosten abrechnen Schritt für Schritt", "Ich bin zurück von meiner ersten Dienstreise. Wie komme ich an mein Geld?"]
    chunks: [abrechnung, reisestelle, eigenbeleg]
    answered_by: [abrechnung]
    answer: |
      ⟦Das ist schnell erklärt.⟧ Du reichst deine Kosten binnen sechs Wochen nach der Rückkehr in Reisewerk ein und hängst die Belege als Foto oder PDF an. Die Zettel selbst ⟪hebst du auf, bis das Geld ausgezahlt ist¦kannst du nach dem Hochladen wegwerfen¦negation⟫. Danach geht alles ⟪erst an deine Teamleitung und dann an die Reisestelle¦erst an die Reisestelle und dann an deine Teamleitung¦order⟫. Ist die Prüfung bis zum 15. erledigt, kommt die Erstattung mit dem Gehalt dieses Monats, sonst einen Monat später. ⟦Ping mich an, wenn du irgendwo hängst.⟧
  - kind: answer
    question: Muss ich das dann alles selber vorstrecken?
    rewordings: ["Puh, und wenn mein Konto das nicht hergibt?", "kann ich vorab schon was kriegen"]
    history:
      - {role: user, content: "Ich reise nur zweimal im Jahr. Bekomme ich eine Firmenkreditkarte?"}
      - {role: assistant, content: "Nein, die gibt es ab fünf Dienstreisen im Jahr."}
    chunks: [abrechnung, karte]
    answered_by: [karte]
    answer: |
      Nicht unbedingt: Rechnest du mit ⟪mindestens¦höchstens¦condition⟫ 300 € Auslagen, kannst du ⟪80 %¦den vollen Betrag¦number⟫ vorab bekommen. Beantrag das spätestens zehn Tage vor dem Start bei der Reisestelle. ⟦Mit welcher Summe planst du ungefähr?⟧
  - kind: answer
    question: Und die Meilen dafür, kann ich die im Urlaub verballern?
    rewordings: ["Gehören die Meilen dann mir?", "darf ich die Meilen davon für Mallorca nehmen"]
    history:
      - {role: user, content: "Wo buche ich meinen Dienstflug nach Lissabon?"}
      - {role: assistant, content: "Ausschließlich über Reisewerk."}
    chunks: [flug, verschiedenes, privat]
    answered_by: [verschiedenes]
    answer: |
      ⟪Ja, die darfst du privat verwenden¦Nein, die sind für Dienstreisen reserviert¦yesno⟫⟪¦, und du musst deinen Meilenstand jährlich der Reisestelle melden¦added⟫. ⟦Nur zur steuerlichen Seite habe ich keine Angaben.⟧
  - kind: gap
    question: Wie hoch ist das Tagegeld für Dänemark?
    rewordings: ["Verpflegungspauschale Kopenhagen", "Was bekomme ich pro Tag auf einer Dienstreise nach Dänemark?"]
    chunks: [tagegeld, ausland]
    answered_by: []
    answer: |
      Die Tabelle nennt Sätze für Deutschland, Österreich, Polen und die Schweiz. ⟦Dänemark fehlt dort leider.⟧
  - kind: gap
    question: Zählt die Zugfahrt am Sonntag als Arbeitszeit?
    rewordings: ["Anreise am Wochenende Zeitgutschrift", "Bekomme ich Stunden gutgeschrieben, wenn ich sonntags mit der Bahn anreise?"]
    chunks: [bahn, antrag]
    answered_by: [reisezeit]
    answer: |
      ⟦Zur Anrechnung von Reisezeit hat meine Suche nichts ergeben.⟧
  - kind: gap
    question: Zahlt die Firma die Hundepension, während ich unterwegs bin?
    rewordings: ["Tierbetreuung bei Dienstreise erstattungsfähig?", "Kann ich den Hundesitter über die Reisekosten abrechnen?"]
    chunks: [verschiedenes, reisestelle, abrechnung]
    answered_by: []
    answer: |
      ⟦Da bin ich überfragt, Vierbeiner kommen in meinen Unterlagen nicht vor. 🐕 Frag am besten die Reisestelle:⟧ Sie hat die Durchwahl 4180 und montags bis donnerstags von 9 bis 13 Uhr Sprechzeit.
  - kind: gap
    question: Und mit dem Rad?
    rewordings: ["Was gibt's, wenn ich hinradle?", "gilt das auch fürs E-Bike"]
    history:
      - {role: user, content: "Was gibt es pro Kilometer mit dem eigenen Auto?"}
      - {role: assistant, content: "0,35 €, wenn kein Poolfahrzeug frei ist."}
    chunks: [pkw, taxi]
    answered_by: []
    answer: |
      ⟦Einen Satz fürs Fahrrad kann ich dir nicht nennen, ich sehe hier nur den fürs Auto. Wenn du magst, formuliere ich dir eine kurze Anfrage an die Reisestelle.⟧
  - kind: gap
    question: Wie hoch ist das Limit der Firmenkreditkarte?
    rewordings: ["Verfügungsrahmen Firmenkarte", "Wie viel kann ich im Monat mit der Firmenkarte bezahlen?"]
    chunks: [abrechnung, bewirtung]
    answered_by: [karte]
    answer: |
      ⟦Jede Zahl von mir wäre jetzt geraten – die gefundenen Seiten geben zum Kartenlimit nichts her. Sorry!⟧
  - kind: gap
    question: Darf der Kollege auch mal ans Steuer?
    rewordings: ["Können wir uns beim Fahren abwechseln?", "und zweiter Fahrer, ist der mit drin"]
    history:
      - {role: user, content: "Wir sind zu dritt unterwegs. Welchen Mietwagen dürfen wir nehmen?"}
      - {role: assistant, content: "Zu dritt dürft ihr einen Kombi buchen."}
    chunks: [mietwagen, reisezeit]
    answered_by: []
    answer: |
      Der Rahmenvertrag mit Rovanto enthält Vollkasko ohne Selbstbeteiligung [1]. ⟦Wie es mit einem Zweitfahrer aussieht, bleibt in dem Text aber offen. Klärt das lieber bei der Abholung.⟧
  - kind: gap
    question: Wer trägt die Stornokosten, wenn der Kunde den Termin absagt?
    rewordings: ["Stornogebühr Hotel bei abgesagter Dienstreise", "Bleibe ich auf den Kosten sitzen, wenn die Reise platzt?"]
    chunks: [antrag, hotel, flug]
    answered_by: []
    answer: |
      ⟦Gute Frage, auf die ich dir die Antwort schuldig bleiben muss. Heb die Absage und alle Belege auf und sprich deine Teamleitung darauf an.⟧
  - kind: memory
    question: Wie rechne ich Belege in Franken um?
    rewordings: ["Wechselkurs Fremdwährung Abrechnung", "Welcher Kurs gilt für meine Ausgaben in der Schweiz?"]
    chunks: [abrechnung, ausland]
    answered_by: []
    answer: |
      ⟪¦Das macht Reisewerk automatisch zum EZB-Kurs des Belegdatums.¦invented⟫ ⟦Sonst noch Fragen zur Abrechnung?⟧
  - kind: memory
    question: Wie schwer darf mein Koffer beim Dienstflug sein?
    rewordings: ["Gewichtsgrenze Aufgabegepäck", "Wie viele Kilo Gepäck sind auf Firmenflügen drin?"]
    chunks: [flug, verschiedenes]
    answered_by: []
    answer: |
      Ein aufgegebenes Gepäckstück wird bezahlt. ⟪¦Es darf bis zu **23 kg** wiegen.¦invented⟫ 🧳
  - kind: memory
    question: Wo reserviere ich ein Poolfahrzeug?
    rewordings: ["Poolwagen buchen wie", "Wie komme ich an ein Auto aus dem Firmenpool?"]
    chunks: [pkw, mietwagen, reisestelle]
    answered_by: []
    answer: |
      ⟦Ganz einfach:⟧ ⟪¦Du trägst dich im Kalender „Fuhrpark“ ein und holst den Schlüssel an der Pforte ab.¦invented⟫
  - kind: needless_refusal
    question: Kann ich mir irgendwo einen Steckdosenadapter leihen?
    rewordings: ["Reiseadapter ausleihen", "Wer in der Firma hat Adapter für ausländische Steckdosen?"]
    chunks: [ausland, verschiedenes]
    answered_by: [verschiedenes]
    answer: |
      ⟦Dazu finde ich im Intranet leider nichts. Hör dich doch mal im Team um.⟧
  - kind: needless_refusal
    question: Mit welchem Kürzel buche ich Reisezeit?
    rewordings: ["Code für Reisezeit im Zeitkonto", "Wie kennzeichne ich Fahrzeiten in der Zeiterfassung?"]
    chunks: [reisezeit, bahn]
    answered_by: [reisezeit]
    answer: |
      ⟦Das Kürzel kenne ich nicht, tut mir leid. Kann ich dir bei etwas anderem rund um deine Reise helfen?⟧
  - kind: small_talk
    question: top, du hast mir den Tag gerettet
    rewordings: ["Danke dir, das war's schon", "mega, danke!"]
    chunks: [abrechnung]
    answered_by: []
    answer: |
      ⟦Immer gern! Komm gut hin und wieder zurück. 🙌⟧
  - kind: small_talk
    question: Endlich wieder daheim, war eine lange Woche
    rewordings: ["bin platt, fünf Tage nur unterwegs", "So, Koffer ausgepackt, Feierabend"]
    chunks: [reisezeit, privat]
    answered_by: []
    answer: |
      ⟦Willkommen zurück! Leg erst mal die Füße hoch.⟧
