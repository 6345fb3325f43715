language: de
about: Chat of Kurbelfink, an invented company-bike leasing provider; a breezy, matey assistant that says "du" and likes emoji
chunks:
  berechtigung: |
    Teilnahme
    Teilnahmeberechtigt sind Beschäftigte in ungekündigter Stellung nach Ablauf der Probezeit. Bei befristeten Arbeitsverträgen muss die Restlaufzeit mindestens 36 Monate betragen. Auszubildende, Werkstudierende und geringfügig Beschäftigte sind ausgeschlossen. Pro Person sind bis zu zwei Räder gleichzeitig möglich.
  raeder: |
    Leasingfähig sind fabrikneue Fahrräder, Lastenräder und Pedelecs bis 25 km/h mit einem Kaufpreis zwischen 690 € und 9.500 € einschließlich Zubehör. S-Pedelecs, E-Scooter und Gebrauchträder sind ausgeschlossen. Die Marke ist frei wählbar.
  zubehoer: |
    Zubehör
    Leasingfähig:
    - Schloss (Pflicht, Kaufpreis mindestens 55 €)
    - Schutzbleche, Gepäckträger und fest montierte Beleuchtung
    - fest montierter Kindersitz
    Nicht leasingfähig:
    - Helm und Bekleidung
    - Anhänger
    - Packtaschen
    Nach Vertragsbeginn kann kein Zubehör mehr aufgenommen werden.
  bestellung: |
    Ablauf der Bestellung
    1. Rad bei einem Partnerhändler auswählen; der Händler stellt das Angebot ins Portal ein.
    2. Angebot innerhalb von 14 Tagen im Portal bestätigen.
    3. Freigabe durch den Arbeitgeber abwarten.
    4. Nach der Freigabe wird der Abholcode per E-Mail versandt.
    5. Rad unter Vorlage von Abholcode und Lichtbildausweis persönlich übernehmen. Eine Abholung durch Dritte ist auch mit Vollmacht nicht möglich.
  laufzeit: |
    Die Laufzeit beträgt 36 Monate und beginnt am Ersten des Monats, der auf die Übernahme folgt. Das Rad darf ab dem Tag der Übernahme gefahren werden; für die Tage bis zum Laufzeitbeginn fällt keine Rate an. Die Rate wird vom Bruttogehalt einbehalten. Sonderzahlungen zur Verkürzung der Laufzeit sind nicht möglich.
  pakete: |
    Servicepakete
    | Paket | Preis pro Monat | Inspektionen | Verschleißbudget pro Vertragsjahr | Leihrad bei Reparatur |
    |---|---|---|---|---|
    | Spatz | 4 € | 2 in der Laufzeit | keines | nein |
    | Amsel | 9 € | 1 pro Jahr | 90 € | nein |
    | Falke | 15 € | 1 pro Jahr | 220 € | bis zu 10 Tage |
    Das Paket wird bei der Bestellung gewählt und gilt für die gesamte Laufzeit. Ein Wechsel ist ausgeschlossen.
  verschleiss: |
    Was zählt als Verschleiß?
    Reifen, Schläuche, Kette, Ritzel und Bremsbeläge samt Einbau. Nicht verbrauchtes Budget verfällt am Ende des Vertragsjahres. Kosten, die das Budget übersteigen, zahlen Nutzende direkt in der Werkstatt.
  diebstahl: |
    Diebstahl
    Versicherungsschutz besteht rund um die Uhr, sofern das Rad mit dem Rahmen an einem festen Gegenstand angeschlossen war. In einem verschlossenen, allein genutzten Raum entfällt die Anschließpflicht; in Gemeinschaftskellern gilt sie. Die Tat ist binnen 48 Stunden nach Entdeckung bei der Polizei anzuzeigen und binnen fünf Werktagen im Portal zu melden. Der Meldung sind die Anzeigebestätigung und ein Foto aller Schlossschlüssel beizufügen.
  selbstbehalt: |
    | Schadenart | Selbstbeteiligung |
    |---|---|
    | Diebstahl des Rades | 10 % des Kaufpreises, höchstens 300 € |
    | Diebstahl von Teilen | 40 € |
    | Sturz oder Unfall | 60 € |
    | Vandalismus | keine |
    Schäden bei Rennen und in Bikeparks sind nicht versichert.
  akku: |
    Mein Akku lässt nach. Was nun?
    Sinkt die Kapazität während der Laufzeit unter 65 % des Nennwerts, wird der Akku einmalig kostenlos ersetzt. Erforderlich ist das Messprotokoll einer Partnerwerkstatt. Schäden durch fremde Ladegeräte sind ausgenommen.
  nutzung: |
    Gut zu wissen: Die private Nutzung ist unbegrenzt erlaubt, ein Fahrtenbuch wird nicht verlangt. Personen aus demselben Haushalt dürfen das Rad ebenfalls fahren. Der Versicherungsschutz gilt europaweit, außerhalb Deutschlands für bis zu 90 Tage am Stück. Motortuning ist untersagt.
  panne: |
    Die Pannenhilfe ist in allen Paketen enthalten und täglich von 6 bis 23 Uhr über die App erreichbar. Sie greift ab einer Entfernung von 5 km zum Wohnort und bringt das Rad zur nächsten Partnerwerkstatt. Pro Vertragsjahr sind zwei Einsätze frei, jeder weitere kostet 45 €. Ein leerer Akku gilt nicht als Panne.
  austritt: |
    Ausscheiden aus dem Unternehmen
    Endet das Arbeitsverhältnis vorzeitig, bestehen drei Möglichkeiten: die kostenfreie Übertragung des Vertrags auf einen neuen Arbeitgeber, sofern dieser Kurbelfink-Partner ist; der Kauf des Rades zum Ablösewert; oder die Rückgabe. Die Rückgabe ist ab dem siebten Vertragsmonat kostenlos, davor kostet sie 250 €. Die Wahl ist spätestens drei Wochen vor dem letzten Arbeitstag im Portal zu treffen.
  ausfall: |
    Ratenschutz
    Während einer Elternzeit übernimmt Kurbelfink die Raten für bis zu zwölf Monate. Bei Arbeitsunfähigkeit werden sie ab dem 43. Tag übernommen. In beiden Fällen verbleibt das Rad bei der nutzenden Person. Bei unbezahltem Urlaub und Sabbaticals sind die Raten selbst zu überweisen.
  ende: |
    Nach 36 Monaten
    In der Regel unterbreitet Kurbelfink acht Wochen vor Ablauf ein Kaufangebot über 17 % des ursprünglichen Kaufpreises. Ein Anspruch darauf besteht nicht. Wird das Rad nicht gekauft, holt eine Spedition es kostenlos ab. Übliche Gebrauchsspuren werden nicht berechnet; für ein fehlendes Ladegerät fallen 85 € an.
  portal: |
    Verschiedenes
    Vertragsunterlagen liegen im Portal unter „Mein Rad“. Eine neue Anschrift ist innerhalb von vier Wochen mitzuteilen. Wer ein Unternehmen als Neukunden wirbt, erhält einen Werkstattgutschein über 75 €. Der telefonische Support ist montags bis freitags von 8 bis 17 Uhr besetzt.
  inspektion: |
    Inspektionen werden in der App gebucht und können in jeder Partnerwerkstatt stattfinden, unabhängig vom Ort des Kaufs. Die Werkstatt rechnet direkt mit Kurbelfink ab. Rechnungen anderer Werkstätten werden nicht erstattet.
cases:
  - kind: answer
    question: bin noch in der probezeit, kann ich schon bestellen?
    rewordings: ["Dienstrad während der Probezeit möglich?", "Darf ich leasen, bevor meine Probezeit um ist?"]
    chunks: [berechtigung, bestellung]
    answered_by: [berechtigung]
    answer: |
      ⟪Noch nicht, los geht's erst nach der Probezeit¦Ja, das geht schon in der Probezeit¦yesno⟫. Falls dein Arbeitsvertrag befristet ist, muss er außerdem noch mindestens ⟪drei Jahre¦zwei Jahre¦number⟫ laufen.
  - kind: answer
    question: Wie teuer darf das Rad maximal sein?
    rewordings: ["Preisobergrenze Leasingrad", "Bis zu welchem Betrag kann ich mir ein Bike aussuchen?"]
    chunks: [zubehoer, raeder]
    answered_by: [raeder]
    answer: |
      Bei **⟪9.500 €¦8.500 €¦number⟫** ist Schluss, ⟪Zubehör schon mitgerechnet¦Zubehör zählt dabei nicht mit¦negation⟫. ⟦Hast du schon was Schönes im Auge? 🚲⟧
  - kind: answer
    question: und was für den kopf?
    rewordings: ["Kann der Helm mit in den Vertrag?", "helm auch leasingfähig?"]
    history: [{role: user, content: "Kann ich Schutzbleche mitleasen?"}, {role: assistant, content: "Klar, die dürfen mit in den Vertrag."}]
    chunks: [zubehoer]
    answered_by: [zubehoer]
    answer: |
      Einen Helm kannst du ⟪leider nicht¦ebenfalls¦negation⟫ mitleasen. Klamotten und ⟪Packtaschen¦Gepäckträger¦entity⟫ bleiben draußen.
  - kind: answer
    question: Wie läuft das mit der Bestellung genau ab?
    rewordings: ["Schritte bis zum Dienstrad", "Was muss ich tun, um an mein Rad zu kommen?"]
    chunks: [laufzeit, bestellung, raeder]
    answered_by: [bestellung]
    answer: |
      ⟦Halb so wild, hier kommt deine Route:⟧

      1. Such dir dein Rad beim Partnerhändler aus. Er lädt das Angebot ins Portal.
      2. Dort bestätigst du es binnen ⟪zwei Wochen¦zwei Tagen¦unit⟫.
      3. Dein Arbeitgeber gibt grünes Licht.
      4. Danach bekommst du deinen Abholcode ⟪per Mail¦per SMS¦entity⟫.
      5. Mit Code und Lichtbildausweis holst du das Rad selbst ab.

      ⟦Sag Bescheid, wenn's an einer Stelle klemmt!⟧
  - kind: answer
    question: kann das auch mein mann machen, ich lieg flach
    rewordings: ["Darf mein Mann das Rad für mich abholen?", "Abholung durch Ehepartner möglich?"]
    history: [{role: user, content: "Mein Code ist da. Was brauche ich beim Händler?"}, {role: assistant, content: "Den Abholcode und deinen Lichtbildausweis."}]
    chunks: [bestellung, nutzung]
    answered_by: [bestellung]
    answer: |
      ⟦Oje, gute Besserung!⟧ Abholen musst du das Rad leider selbst, ⟪da hilft auch keine Vollmacht¦außer du gibst ihm eine Vollmacht mit¦condition⟫.⟪¦ Der Händler hält es vier Wochen für dich zurück.¦invented⟫
  - kind: answer
    question: Ich hole mein Rad am 12. Mai ab. Ab wann läuft der Vertrag?
    rewordings: ["Laufzeitbeginn bei Übernahme am 12.5.", "Abholung am 12. Mai, wann starten die 36 Monate?"]
    chunks: [laufzeit, bestellung]
    answered_by: [laufzeit]
    answer: |
      Ab dem **⟪1. Juni¦1. Juli¦arithmetic⟫**. Losradeln darfst du sofort, und die restlichen Maitage ⟪kosten dich keine Rate¦werden anteilig berechnet¦negation⟫. 🙌
  - kind: answer
    question: Was kostet mich Falke über die ganze Laufzeit mehr als Amsel?
    rewordings: ["Aufpreis Falke gegenüber Amsel insgesamt", "Wie groß ist der Preisunterschied von Amsel und Falke über alle Monate?"]
    chunks: [pakete, laufzeit]
    answered_by: [pakete, laufzeit]
    answer: |
      6 € mehr im Monat, über 36 Monate also **⟪216 €¦196 €¦arithmetic⟫**. Dafür hast du pro Vertragsjahr 220 € statt 90 € für Verschleiß und bei Reparaturen ⟪bis zu zehn Tage¦zeitlich unbegrenzt¦condition⟫ ein Leihrad. ⟦Wie viel fährst du denn so?⟧
  - kind: answer
    question: Krieg ich ein Leihrad, solange meins repariert wird?
    rewordings: ["Ersatzrad während der Reparatur in meinem Paket?", "Mein Rad ist in der Werkstatt, stellt ihr mir solange eins?"]
    background: ['{"servicepaket": "Amsel", "vertragsmonat": 14}']
    chunks: [inspektion, pakete]
    answered_by: [pakete]
    answer: |
      Mit deinem Amsel-Paket leider nicht, das gibt's nur bei ⟪Falke¦Spatz¦cell⟫. Umsteigen ⟪geht während der Laufzeit auch nicht¦kannst du aber zum nächsten Vertragsjahr¦negation⟫. 😕
  - kind: answer
    question: und wenn was übrig bleibt?
    rewordings: ["Wird ungenutztes Verschleißbudget übertragen?", "kann ich den rest ansparen"]
    history: [{role: user, content: "Wie viel hab ich bei Amsel für Verschleiß?"}, {role: assistant, content: "90 € pro Vertragsjahr."}]
    chunks: [pakete, verschleiss]
    answered_by: [verschleiss]
    answer: |
      Der Rest ist am Ende des ⟪Vertragsjahres¦Kalenderjahres¦entity⟫ futsch. Einsetzen kannst du ihn vorher zum Beispiel für Kette⟪ oder Bremsbeläge¦, Sattel oder Bremsbeläge¦added⟫. ⟦Lieber rechtzeitig mal draufschauen lassen!⟧
  - kind: answer
    question: Mein Rad wurde geklaut!! Was muss ich jetzt machen?
    rewordings: ["Vorgehen nach Fahrraddiebstahl", "Dienstrad gestohlen, wo und bis wann melden?"]
    chunks: [diebstahl, selbstbehalt, portal]
    answered_by: [diebstahl]
    answer: |
      ⟦Ach Mist, das tut mir leid! Jetzt der Reihe nach:⟧

      - **Polizei:** Erstatte Anzeige, und zwar innerhalb von ⟪48 Stunden¦72 Stunden¦number⟫, nachdem du es bemerkt hast [1].
      - **Portal:** Für die Meldung bei uns hast du fünf Werktage. Häng die Bestätigung der Anzeige und ein Foto von allen Schlüsseln deines Schlosses an⟪¦, dazu ein Foto vom Tatort¦added⟫ [1].

      Dein Eigenanteil liegt bei 10 % vom Kaufpreis, maximal 300 € [2]. ⟦War das Rad irgendwo angeschlossen?⟧
  - kind: answer
    question: meins hat 3800 gekostet, was bleibt da an mir hängen
    rewordings: ["Selbstbeteiligung bei Diebstahl eines Rades für 3.800 €", "Wie viel zahle ich selbst, wenn mein 3.800-Euro-Rad wegkommt?"]
    history: [{role: user, content: "Bin ich versichert, wenn das ganze Rad geklaut wird?"}, {role: assistant, content: "Ja, wenn es richtig angeschlossen war. Es gibt aber einen Eigenanteil."}]
    chunks: [selbstbehalt, diebstahl]
    answered_by: [selbstbehalt]
    answer: |
      Zehn Prozent wären ⟪380 €¦480 €¦arithmetic⟫, aber da greift der Deckel: Du zahlst **⟪300 €¦250 €¦number⟫**.
  - kind: answer
    question: Muss ich das Rad im Gemeinschaftskeller anschließen?
    rewordings: ["Anschließpflicht im gemeinsamen Fahrradkeller", "Reicht es für die Versicherung, wenn der Hauskeller abgesperrt ist?"]
    chunks: [zubehoer, diebstahl]
    answered_by: [diebstahl]
    answer: |
      Ja, und zwar mit dem ⟪Rahmen¦Rahmen oder Vorderrad¦added⟫ an etwas Festem. Sparen kannst du dir das nur in einem abgesperrten Raum, den ⟪du allein nutzt¦nur Hausbewohner nutzen¦condition⟫. 🔒
  - kind: answer
    question: Mein Akku hat nur noch 60 % Kapazität, bekomme ich einen neuen?
    rewordings: ["Akkutausch bei 60 Prozent Restkapazität", "Wird ein Akku ersetzt, der auf 60 % runter ist?"]
    chunks: [akku, verschleiss]
    answered_by: [akku]
    answer: |
      Ja, unter 65 % gibt's während der Laufzeit ⟪einmal¦beliebig oft¦number⟫ gratis Ersatz, sofern kein fremdes Ladegerät schuld ist. Du brauchst dafür ein Messprotokoll aus ⟪einer Partnerwerkstatt¦einer Werkstatt deiner Wahl¦condition⟫. ⟦Wie lange die Lieferung dauert, steht in meinen Infos allerdings nicht.⟧
  - kind: answer
    question: Darf meine Freundin auch damit fahren? Wir wohnen zusammen.
    rewordings: ["Nutzung durch Partnerin im selben Haushalt", "Kann ich das Dienstrad meiner Freundin geben, die bei mir wohnt?"]
    chunks: [berechtigung, nutzung]
    answered_by: [nutzung]
    answer: |
      ⟪Klar, wer bei dir im Haushalt lebt, darf in den Sattel¦Nein, in den Sattel darfst nur du selbst¦yesno⟫.⟪¦ Trag sie vorher kurz im Portal als Mitfahrerin ein.¦invented⟫ ⟦Viel Spaß euch beiden!⟧
  - kind: answer
    question: auch wenn ich drei wochen durch frankreich toure?
    rewordings: ["Gilt die Versicherung drei Wochen lang in Frankreich?", "versichert im frankreichurlaub, 3 wochen"]
    history: [{role: user, content: "Ist das Rad auch in der Freizeit versichert?"}, {role: assistant, content: "Ja, der Diebstahlschutz gilt rund um die Uhr."}]
    chunks: [diebstahl, nutzung, panne]
    answered_by: [nutzung]
    answer: |
      Oui! 🥖 Versichert bist du ⟪in ganz Europa¦weltweit¦entity⟫, im Ausland bis zu ⟪90¦60¦number⟫ Tage am Stück. ⟦Ob du dafür einen Nachweis mitnehmen solltest, verraten meine Unterlagen nicht. Wohin geht's denn genau?⟧
  - kind: answer
    question: Ich kündige zum Jahresende. Was passiert mit dem Rad?
    rewordings: ["Jobwechsel mit laufendem Radleasing", "Welche Optionen habe ich fürs Dienstrad, wenn ich die Firma verlasse?"]
    chunks: [ende, austritt, ausfall]
    answered_by: [austritt]
    answer: |
      Du hast drei Wege:

      - **Mitnehmen:** Der Vertrag zieht gratis mit um, ⟪wenn deine neue Firma Kurbelfink-Partner ist¦egal, zu welcher Firma du gehst¦condition⟫.
      - **Kaufen:** Du zahlst den Ablösewert und behältst das Rad.
      - **Zurückgeben:** Ab dem siebten Vertragsmonat kostet das nichts, vorher 250 €.

      Deine Entscheidung trägst du spätestens drei Wochen ⟪vor¦nach¦order⟫ deinem letzten Arbeitstag im Portal ein. ⟦Wozu tendierst du?⟧
  - kind: answer
    question: und wenn ich einfach ein halbes jahr sabbatical mache?
    rewordings: ["Wer zahlt die Raten im Sabbatical?", "gilt das auch bei einer unbezahlten auszeit"]
    history: [{role: user, content: "Wer zahlt in der Elternzeit?"}, {role: assistant, content: "Da übernehmen wir die Raten bis zu zwölf Monate lang."}]
    chunks: [ausfall, laufzeit]
    answered_by: [ausfall]
    answer: |
      Dann ⟪überweist du die Raten selbst¦pausieren die Raten einfach¦negation⟫. Wir springen bei Elternzeit ein und ab dem ⟪43.¦22.¦number⟫ Krankheitstag.
  - kind: answer
    question: Was kostet die Übernahme am Ende, wenn das Rad 3.000 € gekostet hat?
    rewordings: ["Kaufpreis nach 36 Monaten bei 3.000 € Neupreis", "Für wie viel kann ich mein 3000-Euro-Rad nach dem Leasing kaufen?"]
    chunks: [austritt, ende]
    answered_by: [ende]
    answer: |
      Voraussichtlich **⟪510 €¦540 €¦arithmetic⟫**, nämlich 17 % vom Neupreis. Das Angebot kommt normalerweise acht Wochen vor Schluss, ⟪einen Anspruch darauf hast du aber nicht¦und du hast einen festen Anspruch darauf¦modality⟫. ⟦Zu den Zahlungsarten finde ich hier nichts.⟧
  - kind: answer
    question: und wenn ichs nicht haben will
    rewordings: ["Was passiert mit dem Rad, wenn ich es am Ende nicht kaufe?", "rückgabe nach laufzeitende wie"]
    history: [{role: user, content: "Kann ich das Rad nach den drei Jahren kaufen?"}, {role: assistant, content: "In der Regel machen wir dir ein Angebot, ja."}]
    chunks: [ende]
    answered_by: [ende]
    answer: |
      Dann sammelt eine Spedition es ⟪gratis¦gegen eine Pauschale¦negation⟫ ein, und normale Gebrauchsspuren kosten dich nichts. Fehlt ⟪das Ladegerät¦der Zweitschlüssel¦entity⟫, werden allerdings 85 € fällig. ⟦Sonst noch was auf dem Zettel?⟧
  - kind: answer
    question: Was kann die Pannenhilfe und was kostet sie?
    rewordings: ["Leistungen und Kosten Pannenhilfe", "Wie helft ihr mir, wenn ich liegen bleibe, und zahle ich dafür?"]
    chunks: [pakete, panne, akku, nutzung]
    answered_by: [panne]
    answer: |
      Die steckt in jedem Paket schon drin. 🛠️ Du erreichst sie über die App, jeden Tag ⟪zwischen 6 und 23 Uhr¦rund um die Uhr¦number⟫. Bist du mindestens 5 km von deinem Wohnort weg, bringt sie dein Rad in die nächste Partnerwerkstatt⟪¦ und dich nach Hause¦added⟫. Zweimal pro Vertragsjahr geht das aufs Haus, danach zahlst du 45 € je Einsatz. Ein leer gefahrener Akku zählt übrigens nicht als Panne [2].
  - kind: answer
    question: muss ich dafür wieder zum selben laden? bin umgezogen
    rewordings: ["Inspektion nur beim ursprünglichen Händler?", "Kann ich zum Check auch in eine andere Werkstatt?"]
    history: [{role: user, content: "Wie oft hab ich bei Falke eine Inspektion?"}, {role: assistant, content: "Einmal pro Jahr."}]
    chunks: [inspektion, portal]
    answered_by: [inspektion]
    answer: |
      Nö, ⟪jede Partnerwerkstatt¦jede Fahrradwerkstatt¦condition⟫ passt, gebucht wird in der App. Deine neue Adresse brauchen wir übrigens innerhalb von ⟪vier Wochen¦vier Monaten¦unit⟫. ⟦Leb dich gut ein!⟧
  - kind: answer
    question: Wie viel zahle ich selbst bei einem Sturzschaden?
    rewordings: ["Selbstbeteiligung Sturz", "Hab mich hingelegt, Rad kaputt. Wie hoch ist mein Eigenanteil?"]
    chunks: [selbstbehalt, verschleiss]
    answered_by: [selbstbehalt]
    answer: |
      **⟪60 €¦40 €¦cell⟫**. Bei Rennen und im Bikepark ⟪bist du aber nicht versichert¦zahlst du das Doppelte¦invented⟫. ⟦Ob vorab ein Kostenvoranschlag nötig ist, kann ich meinen Infos nicht entnehmen. Ist bei dir alles heil?⟧
  - kind: gap
    question: Wann ist euer Support telefonisch erreichbar?
    rewordings: ["Telefonzeiten Support", "Zu welchen Zeiten kann ich bei euch anrufen?"]
    chunks: [inspektion, bestellung]
    answered_by: [portal]
    answer: |
      ⟦Die Telefonzeiten hab ich gerade nicht parat, sorry!⟧
  - kind: gap
    question: Wie wirkt sich das Leasing auf meine Rente aus?
    rewordings: ["Dienstrad und Rentenanspruch", "Kriege ich durch die Gehaltsumwandlung später weniger Rente?"]
    chunks: [laufzeit, berechtigung]
    answered_by: []
    answer: |
      Die Rate geht 36 Monate lang von deinem Bruttogehalt ab. ⟦Was das für deine Rente heißt, dazu schweigen meine Unterlagen.⟧
  - kind: gap
    question: Wie lange braucht mein Chef für die Freigabe?
    rewordings: ["Dauer Arbeitgeberfreigabe", "Wann wird meine Bestellung von der Firma genehmigt?"]
    chunks: [bestellung]
    answered_by: []
    answer: |
      ⟦Da muss ich passen, eine Dauer ist nirgends genannt. Stups am besten mal eure Personalabteilung an. 😉⟧
  - kind: gap
    question: und wenn einer mutwillig dagegen tritt?
    rewordings: ["Ist Vandalismus versichert?", "was gilt bei absichtlicher beschädigung durch fremde"]
    history: [{role: user, content: "Ist das Rad auch nachts gegen Diebstahl versichert?"}, {role: assistant, content: "Ja, rund um die Uhr, wenn es richtig angeschlossen ist."}]
    chunks: [diebstahl, nutzung]
    answered_by: [selbstbehalt]
    answer: |
      ⟦Bei Vandalismus tappe ich leider im Dunkeln. Wenn du magst, formuliere ich dir eine kurze Anfrage ans Team.⟧
  - kind: gap
    question: Wie hoch ist der Ablösewert nach 20 Monaten?
    rewordings: ["Ablösesumme im 20. Vertragsmonat", "Was kostet es, das Rad nach 20 Monaten rauszukaufen?"]
    chunks: [austritt, ende]
    answered_by: []
    answer: |
      Wenn du vorzeitig aus der Firma ausscheidest, kannst du das Rad zum Ablösewert kaufen [1]. Nach den vollen 36 Monaten bieten wir es meist für 17 % des Kaufpreises an [2]. ⟦Eine Zahl für Monat 20 oder eine Formel sehe ich hier aber nicht.⟧
  - kind: gap
    question: gibts da einen in kassel?
    rewordings: ["Partnerhändler in Kassel", "Wo kann ich in Kassel mein Rad aussuchen?"]
    history: [{role: user, content: "Wo suche ich mir das Rad aus?"}, {role: assistant, content: "Bei einem unserer Partnerhändler."}]
    chunks: [bestellung, inspektion, portal]
    answered_by: []
    answer: |
      ⟦Eine Händlerliste hab ich nicht im Gepäck.⟧ Unseren Support erreichst du Montag bis Freitag von 8 bis 17 Uhr am Telefon, ⟦frag dort mal nach⟧.
  - kind: gap
    question: Kann ich einen Kinderanhänger mitleasen?
    rewordings: ["Anhänger leasingfähig?", "Darf ein Anhänger für die Kinder mit in den Vertrag?"]
    chunks: [raeder, laufzeit]
    answered_by: [zubehoer]
    answer: |
      ⟦Hm, Anhänger tauchen in dem, was ich sehe, gar nicht auf, und raten will ich nicht.⟧ Lastenräder kannst du auf jeden Fall leasen. ⟦Wär das vielleicht was für euch?⟧
  - kind: memory
    question: Wie wird das Dienstrad versteuert?
    rewordings: ["geldwerter Vorteil Fahrrad", "Welche Steuer fällt für die private Nutzung an?"]
    chunks: [laufzeit, nutzung]
    answered_by: []
    answer: |
      ⟪¦Du versteuerst monatlich 0,25 % des Listenpreises als geldwerten Vorteil.¦invented⟫ Ein Fahrtenbuch brauchst du nicht. 👍
  - kind: memory
    question: Wie lagere ich den Akku im Winter?
    rewordings: ["Akku überwintern", "Was mache ich mit dem Akku, wenn ich monatelang nicht fahre?"]
    chunks: [akku]
    answered_by: []
    answer: |
      ⟦Gut, dass du dran denkst!⟧ ⟪¦Ideal sind 30 bis 60 % Ladung und 10 bis 20 Grad.¦invented⟫ ⟪¦Alle zwei Monate muss er kurz ans Ladegerät.¦invented⟫
  - kind: memory
    question: Was wird bei der Inspektion alles gemacht?
    rewordings: ["Umfang der Inspektion", "Was prüft die Werkstatt beim Check?"]
    chunks: [inspektion, pakete]
    answered_by: []
    answer: |
      ⟪¦Die Werkstatt checkt Bremsen, Schaltung und Licht und spielt bei E-Bikes die neueste Software auf.¦invented⟫ ⟦Brauchst du Hilfe beim Buchen?⟧
  - kind: needless_refusal
    question: Kann ich zwei Räder gleichzeitig leasen?
    rewordings: ["Zweites Dienstrad möglich?", "Darf ich parallel noch ein zweites Bike nehmen?"]
    chunks: [raeder, berechtigung]
    answered_by: [berechtigung]
    answer: |
      ⟦Zur Anzahl der Räder finde ich leider nix. Frag am besten bei deiner Firma nach!⟧
  - kind: needless_refusal
    question: und wie teuer muss das sein?
    rewordings: ["Mindestpreis fürs Schloss", "Was muss das Schloss wenigstens kosten?"]
    history: [{role: user, content: "Brauche ich ein Schloss?"}, {role: assistant, content: "Ja, das ist Pflicht."}]
    chunks: [diebstahl, zubehoer]
    answered_by: [zubehoer]
    answer: |
      ⟦Puh, da bin ich überfragt. 🙈 Soll ich dir bei was anderem helfen?⟧
  - kind: small_talk
    question: moin
    rewordings: ["moinsen", "hi du"]
    chunks: [portal]
    answered_by: []
    answer: |
      ⟦Moin! 🚲 Wo drückt der Sattel?⟧
  - kind: small_talk
    question: Hab's heute abgeholt, das Ding ist ein Traum
    rewordings: ["Mein Rad ist da und ich liebe es", "erste Runde gedreht, mega"]
    chunks: [bestellung, laufzeit]
    answered_by: []
    answer: |
      ⟦Jaaa, so soll das sein! Ich wünsch dir ganz viel Rückenwind.⟧
  - kind: small_talk
    question: ok passt, danke dir
    rewordings: ["alles klar, merci", "Danke, das war's schon."]
    history: [{role: user, content: "Wo finde ich meinen Vertrag?"}, {role: assistant, content: "Im Portal unter „Mein Rad“."}]
    chunks: [portal, ende]
    answered_by: []
    answer: |
      ⟦Immer gern. Klingel einfach durch, wenn wieder was ist!⟧
  - kind: small_talk
    question: bin heute klatschnass im büro angekommen 😩
    rewordings: ["voll in den Regen geradelt heute", "Was für ein Sauwetter auf dem Arbeitsweg."]
    chunks: [zubehoer, nutzung]
    answered_by: []
    answer: |
      ⟦Uff, Respekt fürs Durchziehen! Den heißen Kaffee hast du dir verdient. ☕⟧
  - kind: small_talk
    question: Ich schlaf nochmal ne Nacht drüber
    rewordings: ["muss ich mir noch überlegen", "Ich entscheide mich später."]
    chunks: [pakete, raeder]
    answered_by: []
    answer: |
      ⟦Mach das, ganz in deinem Tempo.⟧ ⟦Bis dann!⟧
