language: de
about: Chat der erfundenen Volkshochschule Erlenbrück; kurze, freundliche Antworten in der Sie-Form, oft mit Verlauf
chunks:
  anmeldung: |
    Anmeldung
    Anmeldungen nehmen wir über die Website, schriftlich oder persönlich in der Geschäftsstelle entgegen, nicht jedoch telefonisch. Jede Anmeldung ist verbindlich. Ist ein Kurs belegt, führen wir eine Warteliste. Wer nachrückt, wird per E-Mail benachrichtigt und muss den Platz binnen 48 Stunden bestätigen; andernfalls geht er an die nächste Person.
  ruecktritt: |
    § 6 Rücktritt durch Teilnehmende
    (1) Bis sieben Tage vor Kursbeginn ist der Rücktritt kostenfrei. (2) Danach werden bis zum Vortag des ersten Termins 30 % des Entgelts berechnet. Ab Kursbeginn ist das volle Entgelt geschuldet. (3) Der Rücktritt ist in Textform gegenüber der Geschäftsstelle zu erklären. Fernbleiben oder eine Mitteilung an die Kursleitung gelten nicht als Rücktritt. (4) Wird vor Kursbeginn eine Ersatzperson gestellt, entstehen keine Kosten.
  ermaessigung: |
    Ermäßigungen
    | Personenkreis | Nachlass | Nachweis |
    |---|---|---|
    | Studierende, Auszubildende | 25 % | Studien- oder Ausbildungsbescheinigung |
    | Inhaber des Erlenbrück-Passes | 50 % | gültiger Pass |
    | Ehrenamtliche | 10 % | Ehrenamtskarte |
    | Menschen mit Schwerbehinderung | 20 % | Ausweis |
    Nachlässe sind nicht kombinierbar; es gilt der höchste. Material- und Prüfungskosten werden nicht ermäßigt. Der Nachweis muss vor Kursbeginn vorliegen.
  zahlung: |
    Wann wird abgebucht? Das Entgelt ziehen wir zehn Tage nach dem ersten Termin per Lastschrift ein.
    Kann ich in Raten zahlen? Ab einem Entgelt von 180 € sind auf Antrag drei gleiche Monatsraten ohne Aufschlag möglich.
    Was kostet eine Rücklastschrift? Wir berechnen dafür 6 €.
  sprachen: |
    Sprachkurse im Herbstsemester
    | Kurs | Zeit | Termine | Ort | Entgelt |
    |---|---|---|---|---|
    | Spanisch A1 | Mo 18:00–19:30 | 12 | Alte Weberei | 96 € |
    | Italienisch A2 | Di 19:00–20:30 | 14 | Haus am Wehr | 112 € |
    | Englisch B1 | Mi 09:30–11:00 | 10 | Alte Weberei | 80 € |
    | Japanisch A1 | Do 18:30–20:00 | 15 | online | 135 € |
    Lehrbücher sind im Entgelt nicht enthalten.
  einstufung: |
    Wer Vorkenntnisse in einer Fremdsprache hat, kann sich kostenlos einstufen lassen. Die Beratung findet mittwochs von 15 bis 18 Uhr in Raum 104 der Alten Weberei statt und dauert etwa 20 Minuten. Ein Termin ist nicht nötig. Für Englisch und Spanisch steht zusätzlich ein Onlinetest bereit.
  mindestzahl: |
    Zustandekommen von Kursen
    Kurse finden regulär ab acht Anmeldungen statt. Bei fünf bis sieben Anmeldungen kann ein Kurs als Kleingruppe laufen, sofern alle Angemeldeten einem Aufschlag von 20 % zustimmen. Absagen verschickt die vhs spätestens drei Tage vor Beginn. Termine, die wegen Erkrankung der Kursleitung ausfallen, werden am Kursende angehängt.
  bescheinigung: |
    Teilnahmebescheinigungen erhält, wer mindestens 80 % der Termine besucht hat. Der Download im Kundenkonto ist gratis, eine gestempelte Papierfassung kostet 4 €. Bescheinigungen können bis zu drei Jahre nach Kursende angefordert werden. Sie enthalten keine Note.
  haeuser: |
    Unsere Häuser
    - Alte Weberei, Spulgasse 7: stufenloser Eingang, Aufzug in alle Etagen, Höranlage im Saal, keine Parkplätze
    - Haus am Wehr, Flößerweg 21: Unterrichtsräume im ersten Stock, nur über eine Treppe erreichbar, 18 kostenlose Parkplätze
    - Werkhof, Lohmühle 3: ebenerdig, Lehrküche und Keramikwerkstatt, Buslinie 6
  kontakt: |
    Die Geschäftsstelle im Erdgeschoss der Alten Weberei ist montags bis freitags von 9 bis 12:30 Uhr geöffnet, donnerstags zusätzlich von 14 bis 18 Uhr. In den Schulferien entfällt die Nachmittagsöffnung.
  allerlei: |
    Gut zu wissen
    Hunde dürfen nicht in die Gebäude, ausgenommen Assistenzhunde. Fundsachen bewahrt der Hausmeister acht Wochen auf. Geschenkgutscheine gibt es ab 15 € in der Geschäftsstelle; sie gelten vier Jahre und werden nicht bar ausgezahlt. Das Frühjahrsprogramm erscheint am 12. Januar.
  online: |
    Wie komme ich in meinen Onlinekurs?
    Den Zugangslink senden wir 24 Stunden vor dem ersten Termin per E-Mail. Er bleibt für den gesamten Kurs gleich und ist auch im Kundenkonto unter „Meine Kurse“ hinterlegt. Der Kursraum läuft im Browser, eine Installation ist nicht erforderlich. Ein Headset wird empfohlen. Sitzungen werden nicht aufgezeichnet.
  keramik: |
    Töpfern an der Scheibe
    Ein Wochenende lang zentrieren, ziehen und formen Sie mit Ilka Brandhorst Ihre ersten Schalen. Vorkenntnisse brauchen Sie nicht. Das Entgelt beträgt 74 €. Für Ton, Glasur und Brand kommen 7 € je Kilogramm hinzu, die bar bei der Kursleiterin zu zahlen sind. Bitte bringen Sie eine Schürze und ein altes Handtuch mit. Die gebrannten Stücke können nach vier Wochen im Werkhof abgeholt werden.
  kochen: |
    Für alle Kochabende gilt: Die Lebensmittelumlage von 14 € ist im Entgelt bereits enthalten. Mitzubringen sind Geschirrtuch, Getränke und Behälter für Reste. Allergien melden Sie bitte spätestens fünf Tage vorher der Geschäftsstelle. Eine spurenfreie Zubereitung können wir nicht gewährleisten.
  pruefung: |
    Deutschprüfung B1
    Die Prüfungsgebühr beträgt 165 €. Anmeldeschluss ist fünf Wochen vor dem Prüfungstag. Abweichend von den Kursen ist die Anmeldung nur persönlich und mit Lichtbildausweis möglich. Der schriftliche Teil findet vormittags statt, der mündliche am Nachmittag desselben Tages. Wörterbücher sind nicht zugelassen. Die Ergebnisse kommen nach etwa sechs Wochen per Post; telefonisch erteilen wir dazu keine Auskunft.
  bildungsurlaub: |
    Als Bildungsurlaub anerkannte Wochenkurse tragen im Programm das Kürzel BU. Sie laufen von Montag bis Freitag und umfassen 30 Unterrichtsstunden. Die Bestätigung für den Arbeitgeber wird automatisch mit der Buchung verschickt. Den Antrag auf Freistellung stellen die Teilnehmenden selbst, spätestens sechs Wochen vor Beginn.
  hinweise: |
    Weitere Hinweise
    Das reguläre Programm steht Personen ab 16 Jahren offen; für Jüngere gibt es die Reihe „Junge vhs“. In den Schulferien pausieren wöchentliche Kurse. Das WLAN „vhs-gast“ ist ohne Passwort nutzbar. Yogamatten werden aus hygienischen Gründen nicht verliehen.
  lehren: |
    Kursleitung werden
    Schicken Sie Lebenslauf und ein einseitiges Kurskonzept an die Programmleitung. Auf ein Kennenlerngespräch folgt eine Probestunde. Die Tätigkeit ist freiberuflich und wird mit 27 € je Unterrichtsstunde (45 Minuten) vergütet. Ein Hochschulabschluss wird nicht vorausgesetzt.
cases:
  - kind: answer
    question: Kann ich mich auch einfach per Anruf für einen Kurs anmelden?
    rewordings: ["Kursbuchung telefonisch möglich?", "Nehmen Sie Anmeldungen am Telefon an?"]
    chunks: [kontakt, anmeldung]
    answered_by: [anmeldung]
    answer: |
      ⟪Am Telefon geht das leider nicht¦Ja, das geht auch am Telefon¦yesno⟫. Sie können online, schriftlich oder direkt ⟪in der Geschäftsstelle¦bei der Kursleitung¦entity⟫ buchen. ⟦Für welchen Kurs interessieren Sie sich denn?⟧
  - kind: answer
    question: Ich studiere. Was zahle ich für Spanisch A1?
    rewordings: ["Spanisch A1 Preis mit Studentenrabatt", "Wie teuer ist der Spanisch-Anfängerkurs für Studierende?"]
    chunks: [sprachen, ermaessigung, zahlung]
    answered_by: [sprachen, ermaessigung]
    answer: |
      Für Sie sind es **⟪72 €¦76 €¦arithmetic⟫**, also 96 € abzüglich 25 %. Ihre Studienbescheinigung brauchen wir ⟪vor dem Start¦erst nach dem Start¦order⟫ des Kurses.
  - kind: answer
    question: Und wenn ich einfach nicht hingehe?
    rewordings: ["Reicht es, wegzubleiben?", "was, wenn ich gar nicht erst auftauche"]
    history:
      - {role: user, content: "Bis wann kann ich meinen Kurs kostenlos stornieren?"}
      - {role: assistant, content: "Bis sieben Tage vor Kursbeginn."}
    chunks: [ruecktritt, mindestzahl]
    answered_by: [ruecktritt]
    answer: |
      Dann zahlen Sie ⟪den ganzen Kurs¦nur 30 % des Preises¦cell⟫, denn Wegbleiben zählt nicht als Abmeldung. Sagen Sie dafür in Textform bei der Geschäftsstelle ⟪¦oder mündlich bei Ihrer Kursleitung ¦added⟫ab. ⟦Soll ich Ihnen zwei Sätze dafür aufsetzen?⟧
  - kind: answer
    question: Wann und wo ist Italienisch A2?
    rewordings: ["Italienisch A2 Kurszeit und Ort", "An welchem Abend und in welchem Haus läuft der A2-Kurs Italienisch?"]
    chunks: [sprachen]
    answered_by: [sprachen]
    answer: |
      ⟪Dienstags¦Donnerstags¦cell⟫ von 19 bis 20:30 Uhr ⟪im Haus am Wehr¦in der Alten Weberei¦entity⟫.
  - kind: answer
    question: Darf mein Dackel mit in den Unterricht?
    rewordings: ["Hund in den Kurs mitnehmen", "Sind Hunde in der vhs erlaubt?"]
    chunks: [hinweise, allerlei, haeuser]
    answered_by: [allerlei]
    answer: |
      ⟪Leider nein, er muss draußen bleiben¦Ja, er darf gern mit hinein¦yesno⟫ 🐾 Eine Sonderregel gibt es nur für ⟪Assistenzhunde¦Assistenzhunde und Welpen¦added⟫.
  - kind: answer
    question: Komme ich da mit dem Rolli rein?
    rewordings: ["Ist das dort barrierefrei?", "geht das auch im rollstuhl"]
    history:
      - {role: user, content: "Wo findet Italienisch A2 statt?"}
      - {role: assistant, content: "Im Haus am Wehr, Flößerweg 21."}
    chunks: [haeuser, sprachen]
    answered_by: [haeuser]
    answer: |
      Bis in den Kursraum leider nicht: Im Haus am Wehr wird im ⟪ersten¦dritten¦number⟫ Stock unterrichtet, und dorthin führt nur eine Treppe. Ohne Stufen und mit Aufzug kommen Sie dagegen in ⟪die Alte Weberei¦den Werkhof¦entity⟫. ⟦Möchten Sie sehen, welche Sprachkurse dort laufen?⟧
  - kind: answer
    question: Was kostet eine Teilnahmebescheinigung?
    rewordings: ["Gebühr für Teilnahmenachweis", "Muss ich für die Bescheinigung über meinen Kursbesuch etwas zahlen?"]
    chunks: [zahlung, bescheinigung]
    answered_by: [bescheinigung]
    answer: |
      Als Download ⟪nichts¦2 €¦number⟫, auf Papier mit Stempel ⟪4 €¦6 €¦cell⟫ [2]. ⟦Wie lange die Ausstellung der Papierfassung dauert, geht aus meinen Unterlagen nicht hervor.⟧
  - kind: answer
    question: Ich habe noch nie getöpfert. Was muss ich zum Wochenendkurs an der Scheibe wissen?
    rewordings: ["Töpferwochenende für Anfänger: Kosten und Ablauf", "Geben Sie mir bitte einen Überblick zum Drehscheibenkurs."]
    chunks: [keramik, haeuser, kochen]
    answered_by: [keramik]
    answer: |
      ⟦Schön, dass Sie es ausprobieren möchten!⟧ Erfahrung brauchen Sie keine.

      - **Kosten:** 74 € plus 7 € pro Kilo für Ton, Glasur und Brand
      - **Material bezahlen:** ⟪bar¦bar oder mit Karte¦added⟫ bei Ilka Brandhorst
      - **Einpacken:** Schürze und ein ausgedientes Handtuch
      - **Abholen:** Ihre fertigen Stücke stehen nach vier ⟪Wochen¦Tagen¦unit⟫ im Werkhof bereit

      ⟦Viel Freude an der Scheibe!⟧
  - kind: answer
    question: Geht das auch häppchenweise?
    rewordings: ["Muss ich das auf einen Schlag zahlen?", "kann man das abstottern"]
    history:
      - {role: user, content: "Was kostet Japanisch A1?"}
      - {role: assistant, content: "Der Kurs kostet 135 €."}
    chunks: [zahlung, sprachen]
    answered_by: [zahlung, sprachen]
    answer: |
      Bei diesem Kurs leider nicht, Raten gibt es erst ab ⟪180 €¦150 €¦number⟫. Die 135 € werden zehn Tage ⟪nach¦vor¦order⟫ Ihrem ersten Termin abgebucht.
  - kind: answer
    question: Ich habe den Erlenbrück-Pass und eine Ehrenamtskarte. Bekomme ich beide Rabatte?
    rewordings: ["Pass und Ehrenamtskarte kombinieren", "Werden Erlenbrück-Pass und Ehrenamtsrabatt zusammengerechnet?"]
    chunks: [ermaessigung, anmeldung]
    answered_by: [ermaessigung]
    answer: |
      Nein, es zählt nur der bessere von beiden, bei Ihnen also **⟪50 %¦25 %¦cell⟫** über den Pass. Material und Prüfungen ⟪bleiben beim vollen Preis¦werden damit ebenfalls günstiger¦negation⟫. ⟦Nennen Sie mir gern Ihren Wunschkurs, dann rechne ich es aus.⟧
  - kind: answer
    question: Wo finde ich den Link zu meinem Onlinekurs?
    rewordings: ["Zugangslink Onlinekurs fehlt", "Wie komme ich an den Zugang zum virtuellen Kursraum?"]
    chunks: [anmeldung, online, sprachen, kontakt]
    answered_by: [online]
    answer: |
      Im Kundenkonto unter ⟪„Meine Kurse“¦„Meine Nachrichten“¦entity⟫. Außerdem kommt er ⟪einen Tag¦eine Woche¦unit⟫ vor dem ersten Termin per Mail. ⟦Ein Blick in den Spam-Ordner schadet nie.⟧
  - kind: answer
    question: Wir sind aber bloß zu sechst. War's das dann?
    rewordings: ["Und bei nur sechs Leuten?", "fällt er mit 6 personen ins wasser"]
    history:
      - {role: user, content: "Wie viele Leute braucht ein Kurs, damit er stattfindet?"}
      - {role: assistant, content: "Regulär acht Anmeldungen."}
    chunks: [ruecktritt, mindestzahl]
    answered_by: [mindestzahl]
    answer: |
      Nicht unbedingt! Der Kurs kann als Kleingruppe starten, wenn ⟪alle sechs¦mindestens vier von Ihnen¦condition⟫ bereit sind, ⟪ein Fünftel¦ein Drittel¦number⟫ mehr zu zahlen.
  - kind: answer
    question: Wie läuft die B1-Prüfung in Deutsch ab, von der Anmeldung bis zum Ergebnis?
    rewordings: ["Ablauf Deutschprüfung B1", "Ich möchte die Deutschprüfung B1 machen. Was kommt auf mich zu?"]
    chunks: [pruefung, anmeldung, einstufung]
    answered_by: [pruefung]
    answer: |
      ⟦Gern, der Reihe nach:⟧

      1. Sie melden sich spätestens fünf Wochen vorher persönlich an und bringen einen Ausweis mit Foto mit. Die Gebühr liegt bei 165 € [1].
      2. Am Prüfungstag wird ⟪erst geschrieben und nachmittags gesprochen¦erst gesprochen und nachmittags geschrieben¦order⟫. Ein Wörterbuch dürfen Sie nicht benutzen [1].
      3. Rund sechs Wochen später erhalten Sie das Ergebnis per Brief⟪¦ und vorab per SMS¦added⟫ [1].

      ⟦Ich drücke Ihnen die Daumen! 🍀⟧
  - kind: answer
    question: Wie lange gilt ein Geschenkgutschein?
    rewordings: ["Gültigkeit vhs-Gutschein", "Wann verfällt mein Gutschein?"]
    chunks: [allerlei, zahlung]
    answered_by: [allerlei]
    answer: |
      **⟪Vier¦Drei¦number⟫ Jahre.** Bar auszahlen lassen können Sie ihn ⟪nicht¦jederzeit¦negation⟫. ⟦Ob bei Verlust Ersatz ausgestellt wird, ist in meinen Informationen nicht geregelt.⟧
  - kind: answer
    question: Ich war dreimal nicht da. Klappt's trotzdem?
    rewordings: ["Auch mit drei Fehlterminen?", "hab 3x gefehlt, krieg ich die noch"]
    history:
      - {role: user, content: "Bekomme ich für Spanisch A1 eine Teilnahmebescheinigung?"}
      - {role: assistant, content: "Ja, wenn Sie oft genug teilgenommen haben."}
    chunks: [bescheinigung, sprachen]
    answered_by: [bescheinigung, sprachen]
    answer: |
      Das reicht leider knapp nicht. Mit 9 von 12 Abenden kommen Sie auf ⟪75 %¦70 %¦arithmetic⟫, verlangt sind mindestens ⟪80 %¦85 %¦number⟫.
  - kind: answer
    question: Mein Schulfranzösisch ist eingerostet. Wie finde ich das passende Niveau?
    rewordings: ["Einstufung Französisch", "Ich kann noch etwas Französisch, weiß aber nicht, welche Stufe. Wer hilft?"]
    chunks: [sprachen, einstufung]
    answered_by: [einstufung]
    answer: |
      ⟦Das geht vielen so.⟧ Lassen Sie sich bei uns gratis einstufen: mittwochs zwischen 15 und 18 Uhr in der Alten Weberei, Raum 104. Sie kommen ⟪einfach ohne Termin¦nach Terminvereinbarung¦negation⟫ vorbei und planen ungefähr 20 Minuten ein. Einen Test im Netz gibt es für ⟪Englisch und Spanisch¦Englisch, Spanisch und Französisch¦added⟫. ⟦Passt Ihnen der Mittwoch?⟧
  - kind: answer
    question: Muss ich mich beim Chef selbst darum kümmern?
    rewordings: ["Regeln Sie das mit meiner Firma?", "wer sagt meinem betrieb bescheid"]
    history:
      - {role: user, content: "Was bedeutet BU im Programmheft?"}
      - {role: assistant, content: "Der Kurs ist als Bildungsurlaub anerkannt."}
    chunks: [bildungsurlaub, bescheinigung]
    answered_by: [bildungsurlaub]
    answer: |
      Ja, die Freistellung beantragen Sie selbst, und zwar mindestens sechs ⟪Wochen¦Monate¦unit⟫ im Voraus. Die Bestätigung für Ihren Arbeitgeber kommt ⟪von allein mit der Buchung¦erst nach Zahlungseingang¦condition⟫. ⟦Brauchen Sie Hilfe beim Anschreiben?⟧
  - kind: answer
    question: Mein Kurs für 120 € beginnt in drei Tagen, und ich kann doch nicht. Welche Möglichkeiten habe ich?
    rewordings: ["Storno drei Tage vor Beginn bei 120 € Entgelt", "Wie komme ich drei Tage vorher aus einem 120-Euro-Kurs heraus?"]
    chunks: [zahlung, ruecktritt, anmeldung]
    answered_by: [ruecktritt]
    answer: |
      ⟦Wie schade!⟧ Die kostenlose Frist ist vorbei, aber Sie haben zwei Wege:

      - **Absagen:** Bis zum Tag vor dem Start kostet das 30 %, bei Ihnen also ⟪36 €¦40 €¦arithmetic⟫. Schreiben Sie dazu der Geschäftsstelle.
      - **Platz weitergeben:** Stellen Sie vor Beginn eine Ersatzperson, zahlen Sie ⟪gar nichts¦nur 6 € Bearbeitungsgebühr¦invented⟫.

      ⟦Fällt Ihnen jemand ein, der einspringen würde?⟧
  - kind: answer
    question: Kommt für die Zutaten noch was obendrauf?
    rewordings: ["Zahle ich den Einkauf extra?", "ist das essen da schon drin"]
    history:
      - {role: user, content: "Was muss ich zum Kochabend mitbringen?"}
      - {role: assistant, content: "Ein Geschirrtuch, Getränke und Behälter für Reste."}
    chunks: [keramik, kochen]
    answered_by: [kochen]
    answer: |
      ⟪Nein, die stecken schon im Kurspreis¦Ja, die zahlen Sie zusätzlich zum Kurspreis¦yesno⟫, mit einem Anteil von ⟪14 €¦7 €¦cell⟫. ⟦Woher die Lebensmittel stammen, kann ich den Kursinfos allerdings nicht entnehmen.⟧
  - kind: answer
    question: Geht's auch mal nach Feierabend, so gegen fünf?
    rewordings: ["Ist um 17 Uhr noch jemand da?", "und am späten nachmittag?"]
    history:
      - {role: user, content: "Wo ist Ihre Geschäftsstelle?"}
      - {role: assistant, content: "Im Erdgeschoss der Alten Weberei."}
    chunks: [kontakt, einstufung]
    answered_by: [kontakt]
    answer: |
      Ja, ⟪donnerstags¦mittwochs¦cell⟫ hat die Geschäftsstelle bis 18 Uhr offen, ⟪nur nicht in den Schulferien¦auch in den Schulferien¦condition⟫. ⟦Wir freuen uns auf Ihren Besuch!⟧
  - kind: answer
    question: Ich würde gern bei Ihnen unterrichten, habe aber nicht studiert. Geht das, und wie bewerbe ich mich?
    rewordings: ["Dozent werden ohne Studium", "Wie werde ich ohne Uniabschluss Kursleiterin?"]
    chunks: [lehren, kontakt]
    answered_by: [lehren]
    answer: |
      Das geht, ein Studium ist keine Bedingung. Senden Sie der Programmleitung Ihren Lebenslauf und Ihr Kurskonzept auf einer Seite⟪¦, dazu zwei Referenzen¦added⟫. Danach lernen wir uns im Gespräch kennen, und Sie halten eine Probestunde. Sie arbeiten freiberuflich für 27 € pro ⟪45¦60¦number⟫ Minuten. ⟦Zu Fahrtkosten liegt mir übrigens nichts vor. Welches Thema schwebt Ihnen vor?⟧
  - kind: answer
    question: Ich stehe auf der Warteliste. Wie erfahre ich, ob ein Platz frei wird?
    rewordings: ["Benachrichtigung beim Nachrücken", "Melden Sie sich, falls im ausgebuchten Kurs jemand abspringt?"]
    chunks: [mindestzahl, anmeldung, online]
    answered_by: [anmeldung]
    answer: |
      Wenn Sie nachrücken, bekommen Sie ⟪eine E-Mail¦einen Anruf¦entity⟫ von uns. Sagen Sie dann innerhalb von ⟪zwei Tagen¦vier Tagen¦number⟫ zu, sonst ist die nächste Person an der Reihe.
  - kind: gap
    question: Gibt es während der Kurse eine Kinderbetreuung?
    rewordings: ["Kinderbetreuung vhs", "Kann jemand auf mein Kind aufpassen, solange ich im Unterricht bin?"]
    chunks: [hinweise, haeuser]
    answered_by: []
    answer: |
      ⟦Zu einer Kinderbetreuung habe ich leider keine Angaben.⟧
  - kind: gap
    question: Welches Lehrbuch brauche ich für Englisch B1?
    rewordings: ["Buchtitel Englisch B1", "Mit welchem Lehrwerk arbeitet der B1-Kurs Englisch?"]
    chunks: [sprachen, einstufung]
    answered_by: []
    answer: |
      Englisch B1 kostet 80 € für zehn Termine, das Buch ist darin nicht enthalten. ⟦Welcher Titel verwendet wird, verrät die Kursübersicht allerdings nicht.⟧
  - kind: gap
    question: Wann erscheint das Programm fürs Frühjahr?
    rewordings: ["Erscheinungstermin Frühjahrsprogramm", "Ab wann kann ich die Frühjahrskurse sehen?"]
    chunks: [sprachen, anmeldung, kontakt]
    answered_by: [allerlei]
    answer: |
      ⟦Ein Datum dafür finde ich gerade nicht. Wenn Sie mögen, zeige ich Ihnen in der Zwischenzeit die Sprachkurse im Herbst.⟧
  - kind: gap
    question: Und wenn ich durchrassle?
    rewordings: ["Darf ich noch mal antreten, falls es schiefgeht?", "was passiert bei nicht bestanden"]
    history:
      - {role: user, content: "Wann bekomme ich mein Ergebnis der Deutschprüfung B1?"}
      - {role: assistant, content: "Nach etwa sechs Wochen per Post."}
    chunks: [pruefung, bescheinigung]
    answered_by: []
    answer: |
      ⟦Da muss ich passen, über einen zweiten Versuch schweigen sich meine Unterlagen aus. Am besten sprechen Sie das Team der Geschäftsstelle darauf an.⟧
  - kind: gap
    question: Kann ich am Haus am Wehr parken?
    rewordings: ["Parkplätze Haus am Wehr", "Wo lasse ich mein Auto, wenn ich im Haus am Wehr Kurs habe?"]
    chunks: [sprachen, kontakt]
    answered_by: [haeuser]
    answer: |
      ⟦Zum Parken dort kann ich Ihnen nichts Verlässliches sagen. Fragen Sie bitte in der Geschäftsstelle nach⟧, sie ist montags bis freitags von 9 bis 12:30 Uhr geöffnet.
  - kind: gap
    question: Wie viele sitzen da höchstens drin?
    rewordings: ["Wie groß ist die Gruppe maximal?", "und wie voll wird das im schlimmsten fall"]
    history:
      - {role: user, content: "Was kostet das Töpferwochenende?"}
      - {role: assistant, content: "74 €, dazu 7 € je Kilogramm für Ton, Glasur und Brand."}
    chunks: [keramik, mindestzahl]
    answered_by: []
    answer: |
      Regulär startet ein Kurs ab acht Anmeldungen, als Kleingruppe unter Umständen schon ab fünf [2]. ⟦Eine Obergrenze fürs Töpfern sehe ich hier jedoch nirgends.⟧
  - kind: gap
    question: Ab welchem Alter darf man an den normalen Kursen teilnehmen?
    rewordings: ["Mindestalter vhs-Kurse", "Wie alt muss meine Tochter für das reguläre Programm sein?"]
    chunks: [anmeldung, ermaessigung]
    answered_by: [hinweise]
    answer: |
      ⟦Gute Frage, auf die ich Ihnen die Antwort schuldig bleiben muss 🙈 Bevor ich ein Mindestalter rate, erkundigen Sie sich lieber kurz bei den Kolleginnen vor Ort.⟧
  - kind: memory
    question: Kann ich die Kursgebühr von der Steuer absetzen?
    rewordings: ["vhs-Kurs steuerlich absetzbar?", "Erkennt das Finanzamt mein Kursentgelt an?"]
    chunks: [zahlung, bescheinigung]
    answered_by: []
    answer: |
      ⟪¦Ja, beruflich veranlasste Kurse zählen als Werbungskosten und gehören in die Anlage N.¦invented⟫ ⟦Heben Sie Ihre Belege gut auf.⟧
  - kind: memory
    question: Bei welcher Temperatur wird die Keramik gebrannt?
    rewordings: ["Brenntemperatur Töpferkurs", "Wie heiß wird der Ofen für meine Schalen?"]
    chunks: [keramik]
    answered_by: []
    answer: |
      ⟪¦Der Schrühbrand läuft bei etwa 900 °C, der Glasurbrand bei 1.240 °C.¦invented⟫ Abholen können Sie Ihre Stücke nach vier Wochen.
  - kind: memory
    question: Wie viele Tage Bildungsurlaub stehen mir im Jahr zu?
    rewordings: ["Jahresanspruch Bildungsurlaub", "Wie viel Bildungsurlaub darf ich jährlich nehmen?"]
    chunks: [bildungsurlaub, hinweise]
    answered_by: []
    answer: |
      ⟪¦Bei Vollzeit haben Sie Anspruch auf **fünf Tage pro Jahr** und können zwei Jahre zusammenlegen.¦invented⟫ ⟦Suchen Sie schon nach einem bestimmten Thema?⟧
  - kind: needless_refusal
    question: Kann ich mir für Yoga eine Matte ausleihen?
    rewordings: ["Leihmatten vorhanden?", "Stellt die vhs Yogamatten?"]
    chunks: [allerlei, hinweise]
    answered_by: [hinweise]
    answer: |
      ⟦Dazu liegen mir leider keine Informationen vor. Ihre Kursleitung hilft Ihnen sicher weiter.⟧
  - kind: needless_refusal
    question: Kann ich mir eine verpasste Online-Stunde später als Video ansehen?
    rewordings: ["Aufzeichnung Onlinekurs", "Werden die Onlinetermine mitgeschnitten?"]
    chunks: [online, mindestzahl]
    answered_by: [online]
    answer: |
      ⟦Ob es Mitschnitte gibt, kann ich Ihnen nicht beantworten. Darf ich bei etwas anderem behilflich sein?⟧
  - kind: small_talk
    question: Vielen Dank, Sie haben mir sehr geholfen!
    rewordings: ["Danke, das war alles.", "Prima, besten Dank für die Auskunft"]
    chunks: [kontakt]
    answered_by: []
    answer: |
      ⟦Sehr gern! Ich wünsche Ihnen viel Spaß beim Lernen. 😊⟧
  - kind: small_talk
    question: Guten Abend, ich bin zum ersten Mal hier.
    rewordings: ["Hallo, ich bin neu bei der vhs", "Schönen guten Abend, ich schaue mich erst mal um"]
    chunks: [anmeldung, hinweise]
    answered_by: []
    answer: |
      ⟦Guten Abend und herzlich willkommen! Was wollten Sie schon immer einmal lernen?⟧
