language: de
about: Examination regulations of a bachelor's degree at an invented university (Universität Marenfels); encouraging student adviser, informal address, citations as [1][2]
chunks:
  po#umfang: |
    § 3 Regelstudienzeit
    Die Regelstudienzeit im Bachelorstudiengang Umweltinformatik beträgt sechs Semester, der Umfang 180 Leistungspunkte (LP). Ein LP entspricht 30 Arbeitsstunden. Bis zum Ende des dritten Fachsemesters sind 40 LP nachzuweisen; andernfalls ist eine Fachstudienberatung verpflichtend. Die Höchststudiendauer beträgt zehn Fachsemester.
  po#anmeldung: |
    § 9 An- und Abmeldung
    Die Anmeldung zu Prüfungen erfolgt spätestens 14 Tage vor dem Termin im Campusportal. Von Klausuren ist eine Abmeldung ohne Angabe von Gründen bis drei Tage, von mündlichen Prüfungen bis sieben Tage vor dem Termin möglich. Unentschuldigtes Fernbleiben wird mit 5,0 bewertet.
  po#krank: |
    § 10 Rücktritt wegen Krankheit
    Ein ärztliches Attest ist binnen drei Werktagen nach dem Prüfungstag beim Prüfungsamt einzureichen. Eine Arbeitsunfähigkeitsbescheinigung genügt nicht. Ab dem dritten Rücktritt von derselben Prüfung ist ein amtsärztliches Attest erforderlich. Bei anerkanntem Rücktritt gilt der Versuch als nicht unternommen. Die Krankheit eines zu betreuenden Kindes steht der eigenen gleich.
  po#wiederholung: |
    § 14 Wiederholung
    Nicht bestandene Modulprüfungen können zweimal wiederholt werden, jeweils spätestens im übernächsten Semester. Nach dem dritten Fehlversuch in einer Klausur wird einmalig im Studium auf Antrag eine mündliche Ergänzungsprüfung gewährt, die bestenfalls mit 4,0 bewertet wird. Der Antrag ist binnen zwei Wochen nach Bekanntgabe zu stellen.
  po#verbesserung: |
    § 15 Notenverbesserung
    Bis zu zwei im Erstversuch bestandene Klausuren können innerhalb der Regelstudienzeit je einmal zur Verbesserung wiederholt werden. Die Wiederholung muss zum nächsten angebotenen Termin erfolgen. Es zählt das bessere Ergebnis. Hausarbeiten und die Bachelorarbeit sind von der Notenverbesserung ausgeschlossen.
  po#arbeit: |
    § 18 Bachelorarbeit
    Zugelassen wird, wer 130 LP erworben und das Berufspraktikum abgeschlossen hat. Die Bearbeitungszeit beträgt zwölf Wochen und kann vom Prüfungsausschuss auf begründeten Antrag um höchstens vier Wochen verlängert werden. Das Thema kann einmal innerhalb der ersten drei Wochen zurückgegeben werden. Die Arbeit ist auf Deutsch oder Englisch abzufassen.
  po#abgabe: |
    § 19 Abgabe und Bewertung
    Die Bachelorarbeit ist als PDF über das Campusportal einzureichen; Druckexemplare werden nicht verlangt. Zwei Prüfende bewerten sie binnen sechs Wochen. Die Note ist das arithmetische Mittel. Weichen die Bewertungen um mehr als 2,0 voneinander ab, wird ein drittes Gutachten eingeholt.
  po#einsicht: |
    § 22 Einsicht und Widerspruch
    Einsicht in Prüfungsunterlagen ist binnen vier Wochen nach Bekanntgabe der Note beim Lehrstuhl zu beantragen. Fotografien für den eigenen Gebrauch sind zulässig. Widerspruch ist binnen eines Monats nach Bekanntgabe schriftlich beim Prüfungsausschuss einzulegen. Eine Verschlechterung der Note im Widerspruchsverfahren ist ausgeschlossen.
  po#taeuschung: |
    § 12 Täuschung
    Bei einem Täuschungsversuch wird die Prüfung mit 5,0 bewertet. Als Täuschung gilt bereits das Mitführen eines eingeschalteten Mobiltelefons am Platz. Textgeneratoren dürfen in Hausarbeiten nur mit Erlaubnis der prüfenden Person verwendet werden; die Nutzung ist im Anhang zu dokumentieren. Im Wiederholungsfall kann die Exmatrikulation erfolgen.
  anlage#module: |
    Anlage 1: Pflichtmodule (Auszug)
    | Modul | LP | Prüfung | Angebot |
    |---|---|---|---|
    | Analysis | 9 | Klausur, 120 Min. | Wintersemester |
    | Statistik | 6 | Klausur, 90 Min. | Sommersemester |
    | Geodatenbanken | 8 | Hausarbeit | Wintersemester |
    | Ökosysteme | 5 | mündlich, 25 Min. | Sommersemester |
    Geodatenbanken setzt das bestandene Modul Statistik voraus.
  anlage#note: |
    Anlage 2: Gesamtnote
    | Bereich | Gewicht |
    |---|---|
    | Pflichtmodule | 50 % |
    | Wahlmodule | 30 % |
    | Bachelorarbeit | 20 % |
    Das Berufspraktikum bleibt unbenotet. Berücksichtigt wird nur die erste Dezimalstelle; weitere Stellen werden ohne Rundung gestrichen. Bis einschließlich 1,2 wird das Prädikat „mit Auszeichnung“ verliehen.
  po#praktikum: |
    § 7 Berufspraktikum
    Das Praktikum umfasst zehn Wochen in Vollzeit und kann in zwei Abschnitte von mindestens vier Wochen geteilt werden. Eine einschlägige abgeschlossene Berufsausbildung wird vollständig, eine Werkstudententätigkeit höchstens zur Hälfte angerechnet. Ein Bericht von acht bis zehn Seiten ist binnen sechs Wochen nach Ende einzureichen.
cases:
  - kind: answer
    question: Bin zum zweiten Mal durch Analysis gefallen. Wars das jetzt??
    rewordings: ["Zweitversuch nicht bestanden, wie geht es weiter", "Wie viele Chancen habe ich nach zwei Fehlversuchen in Analysis noch?"]
    chunks: [po#verbesserung, po#wiederholung, anlage#module]
    answered_by: [po#wiederholung]
    answer: |
      ⟦Erst mal tief durchatmen.⟧ Nein, du hast noch einen regulären dritten Versuch, den du spätestens im ⟪übernächsten¦nächsten¦number⟫ Semester antreten musst [2].

      Und selbst danach gibt es ein Sicherheitsnetz: Weil Analysis mit einer Klausur geprüft wird, kannst du eine mündliche Ergänzungsprüfung beantragen [2][3]. Diese Chance hast du einmal ⟪im ganzen Studium¦pro Modul¦condition⟫, und mehr als eine 4,0 ist dabei nicht drin. Für den Antrag bleiben dir ab Bekanntgabe zwei Wochen [2].

      ⟦Vielleicht hilft dir diesmal eine Lerngruppe? Ich glaub an dich.⟧
  - kind: answer
    question: Reicht der gelbe Schein, wenn ich am Klausurtag krank bin?
    rewordings: ["AU für Prüfungsrücktritt ausreichend?", "Welchen Nachweis brauche ich bei Krankheit in der Prüfung?"]
    chunks: [po#krank, po#anmeldung]
    answered_by: [po#krank]
    answer: |
      ⟪Nein, eine normale Krankschreibung reicht nicht, du brauchst ein ärztliches Attest.¦Ja, eine normale Krankschreibung reicht als Attest.¦yesno⟫ Bring den Nachweis innerhalb von drei Werktagen ⟪zum Prüfungsamt¦zum Lehrstuhl¦entity⟫. Wird der Rücktritt anerkannt, verlierst du keinen Versuch [1]. ⟦Kurier dich gut aus!⟧
  - kind: answer
    question: Kann ich schon die Bachelorarbeit anmelden?
    rewordings: ["Erfülle ich die Voraussetzungen für die Thesis?", "Zulassung BA mit meinem Stand möglich?"]
    background: ['{"fachsemester": 5, "lp": 118, "berufspraktikum": "abgeschlossen"}']
    chunks: [po#abgabe, po#arbeit, po#umfang]
    answered_by: [po#arbeit]
    answer: |
      Noch nicht ganz: Mit deinen 118 LP fehlen dir **⟪12¦22¦arithmetic⟫** bis zur Schwelle von 130 [2]. Die andere Bedingung, das Praktikum, ⟪hast du schon abgehakt¦steht bei dir auch noch aus¦negation⟫. ⟦Du bist auf der Zielgeraden.⟧
  - kind: answer
    question: Pflicht 2,0, Wahl 1,5, Bachelorarbeit 1,7. Was ist meine Endnote?
    rewordings: ["Gesamtnote berechnen aus 2,0 / 1,5 / 1,7", "Was steht im Zeugnis bei Pflichtschnitt 2,0, Wahlschnitt 1,5 und Thesis 1,7?"]
    chunks: [anlage#note, po#abgabe]
    answered_by: [anlage#note]
    answer: |
      Du landest bei **⟪1,7¦1,8¦arithmetic⟫**.

      - Pflichtmodule: 2,0 × 0,5 = 1,00
      - Wahlmodule: 1,5 × 0,3 = 0,45
      - Bachelorarbeit: 1,7 × 0,2 = 0,34

      Das ergibt 1,79, und alles nach der ersten Kommastelle wird einfach abgeschnitten. Für „mit Auszeichnung“ bräuchtest du ⟪1,2¦1,3¦number⟫ oder besser [1]. ⟦Darauf kannst du trotzdem stolz sein!⟧
  - kind: answer
    question: Ökosysteme-Prüfung ist in 5 Tagen, kann ich mich noch abmelden?
    rewordings: ["Abmeldung Ökosysteme fünf Tage vorher", "Komme ich 5 Tage vor dem Termin noch aus Ökosysteme raus?"]
    chunks: [po#anmeldung, po#krank, anlage#module]
    answered_by: [po#anmeldung, anlage#module]
    answer: |
      Ohne Grund leider nicht mehr. Ökosysteme wird mündlich geprüft, und da endet die Frist ⟪eine Woche¦zwei Wochen¦cell⟫ vorher [1][3]. Bleibst du einfach weg, gibt es eine 5,0⟪¦ und eine Sperre für den Nachtermin¦added⟫ [1]. ⟦In fünf Tagen lässt sich noch einiges lernen, versuch es!⟧
  - kind: answer
    question: Kann ich mich verschlechtern, wenn ich eine bestandene Klausur nochmal schreibe?
    rewordings: ["Risiko beim Verbesserungsversuch", "Welche Note zählt nach der Notenverbesserung?"]
    chunks: [po#wiederholung, po#verbesserung]
    answered_by: [po#verbesserung]
    answer: |
      Nein, du behältst die bessere der beiden Noten. ⟦Ein paar Spielregeln gibt es aber:⟧

      - Du musst die Klausur gleich beim ersten Anlauf bestanden haben.
      - Es geht bei höchstens ⟪zwei¦drei¦number⟫ Klausuren⟪¦ oder Hausarbeiten¦added⟫.
      - Du bist noch in der Regelstudienzeit.
      - Der nächstmögliche Termin ist ⟪Pflicht¦empfohlen, aber kein Muss¦modality⟫.
  - kind: answer
    question: Darf ich KI für meine Hausarbeit benutzen?
    rewordings: ["Textgenerator in Hausarbeit erlaubt?", "Gilt ein Chatbot beim Schreiben als Täuschung?"]
    chunks: [po#taeuschung, po#abgabe]
    answered_by: [po#taeuschung]
    answer: |
      Textgeneratoren nur dann, wenn ⟪deine Prüferin oder dein Prüfer¦der Prüfungsausschuss¦entity⟫ zustimmt. Halte außerdem ⟪im Anhang¦in der Einleitung¦entity⟫ fest, dass du sie genutzt hast [1]. ⟦Ich würde mir das Okay schriftlich geben lassen.⟧
  - kind: answer
    question: Ich arbeite als Werkstudentin. Ersetzt das das Praktikum?
    rewordings: ["Werkstudentenjob als Berufspraktikum anrechnen", "Muss ich trotz Werkstudentenstelle noch ein Praktikum machen?"]
    chunks: [po#arbeit, po#praktikum]
    answered_by: [po#praktikum]
    answer: |
      Nur zum Teil. Dein Job zählt maximal zur Hälfte, es bleiben also mindestens ⟪fünf¦vier¦arithmetic⟫ Wochen in Vollzeit. Komplett ersetzt wird das Praktikum durch eine passende ⟪abgeschlossene¦begonnene¦condition⟫ Ausbildung [2].
  - kind: answer
    question: Und wenn die Zeit nicht reicht?
    history:
      - {role: user, content: "Wie lange habe ich für die Bachelorarbeit?"}
      - {role: assistant, content: "Zwölf Wochen."}
    rewordings: ["Kann man das verlängern?", "gibts aufschub"]
    chunks: [po#arbeit, po#abgabe]
    answered_by: [po#arbeit]
    answer: |
      Dann bitte den Prüfungsausschuss mit einer Begründung um Aufschub. So kommst du auf insgesamt bis zu ⟪16¦18¦arithmetic⟫ Wochen.⟪¦ Der Antrag muss 14 Tage vor dem Abgabetermin vorliegen.¦invented⟫
  - kind: answer
    question: Ich finde meine Note unfair. Was kann ich tun?
    rewordings: ["Klausurnote anfechten", "Wie wehre ich mich gegen eine Bewertung?"]
    chunks: [po#einsicht, po#verbesserung, po#wiederholung]
    answered_by: [po#einsicht]
    answer: |
      ⟦Das fühlt sich mies an, ich weiß. So würde ich vorgehen:⟧

      1. **Reinschauen:** Beantrage innerhalb von vier Wochen Einsicht beim Lehrstuhl. Fotos für dich selbst sind ⟪erlaubt¦verboten¦negation⟫.
      2. ⟦**Argumente sammeln:** Notier dir möglichst konkret, wo du Punkte vermisst.⟧
      3. **Widersprechen:** Schreib an den Prüfungsausschuss. Die Monatsfrist läuft ab ⟪Bekanntgabe der Note¦dem Tag der Einsicht¦condition⟫.

      Schlechter kann deine Note dadurch nicht werden [1].
  - kind: answer
    question: Statistik und Geodatenbanken, in welcher Reihenfolge und wann?
    rewordings: ["Voraussetzung Geodatenbanken Semesterplanung", "Wie plane ich Statistik und Geodatenbanken ein?"]
    chunks: [po#umfang, anlage#module]
    answered_by: [anlage#module]
    answer: |
      ⟪Statistik musst du bestanden haben, bevor du Geodatenbanken belegst¦Geodatenbanken musst du bestanden haben, bevor du Statistik belegst¦order⟫. Statistik läuft im Sommer und endet mit einer ⟪90¦120¦cell⟫-minütigen Klausur, Geodatenbanken läuft im Winter mit einer Hausarbeit. Zusammen bringen dir die beiden 14 LP [2].
  - kind: answer
    question: Muss ich die BA drucken und binden lassen?
    rewordings: ["Abgabeform Bachelorarbeit", "Wie viele gebundene Exemplare braucht das Prüfungsamt?"]
    chunks: [po#abgabe, po#arbeit]
    answered_by: [po#abgabe]
    answer: |
      Nein, lad einfach ein PDF ⟪¦und die Quelldateien ¦added⟫im Campusportal hoch. Deine zwei Prüfenden haben dann sechs ⟪Wochen¦Monate¦unit⟫ für die Bewertung.
  - kind: answer
    question: Hab nach drei Semestern erst 32 LP. Fliege ich raus?
    rewordings: ["Unter 40 LP nach dem 3. Semester Folgen", "Was passiert mit nur 32 Punkten am Ende des dritten Fachsemesters?"]
    chunks: [po#umfang, po#wiederholung]
    answered_by: [po#umfang]
    answer: |
      Nein. Dir fehlen acht Punkte zur 40er-Marke, deshalb ⟪musst du¦kannst du freiwillig¦modality⟫ zur Fachstudienberatung. Insgesamt darfst du dir bis zu ⟪zehn¦zwölf¦number⟫ Fachsemester Zeit lassen [1]. ⟦Sieh das Gespräch als Chance, nicht als Strafe.⟧
  - kind: answer
    question: Wie viel Arbeit ist Analysis im Vergleich zu Statistik?
    rewordings: ["Workload Analysis vs. Statistik in Stunden", "Wie viele Stunden muss ich für Analysis und Statistik einplanen?"]
    chunks: [anlage#module, po#umfang]
    answered_by: [anlage#module, po#umfang]
    answer: |
      Ein Leistungspunkt steht für 30 Stunden [2]. Damit kommst du auf ⟪270 Stunden für Analysis und 180 für Statistik¦180 Stunden für Analysis und 270 für Statistik¦swap⟫ [1][2]. Die Analysis-Klausur dauert mit ⟪zwei¦drei¦number⟫ Stunden auch länger.
  - kind: gap
    question: Darf ich im Urlaubssemester Prüfungen schreiben?
    rewordings: ["Klausuren während Beurlaubung", "Bin beurlaubt, kann ich mich trotzdem zu Prüfungen anmelden?"]
    chunks: [po#anmeldung, po#umfang]
    answered_by: []
    answer: |
      ⟦Zu Urlaubssemestern steht in diesen Paragrafen nichts, da will ich dir nichts Falsches sagen.⟧ Allgemein läuft die Anmeldung bis zwei Wochen vor der Prüfung übers Campusportal [1]. ⟦Frag also rechtzeitig nach.⟧
  - kind: gap
    question: Wie lang muss der Praktikumsbericht sein?
    rewordings: ["Seitenzahl Praktikumsbericht", "Wie viel muss ich übers Praktikum schreiben?"]
    chunks: [anlage#note, po#arbeit]
    answered_by: [po#praktikum]
    answer: |
      ⟦Den Umfang konnte ich nicht finden.⟧ Eine Note gibt es fürs Praktikum übrigens nicht [1]. ⟦Vielleicht weiß deine Fachschaft mehr.⟧
  - kind: gap
    question: Darf man die Bachelorarbeit zu zweit schreiben?
    rewordings: ["Gruppenarbeit Thesis", "Können mein Kommilitone und ich eine gemeinsame BA abgeben?"]
    chunks: [po#arbeit, po#abgabe]
    answered_by: []
    answer: |
      ⟦Schöne Idee, aber Gruppenarbeiten werden in § 18 und § 19 weder erlaubt noch verboten. Klärt das, bevor ihr euch auf ein Thema festlegt.⟧
  - kind: gap
    question: Mein Kind ist krank, kann ich deshalb von der Klausur morgen zurücktreten?
    rewordings: ["Prüfungsrücktritt wegen krankem Kind", "Zählt die Krankheit meiner Tochter als Entschuldigung?"]
    chunks: [po#anmeldung, po#wiederholung]
    answered_by: [po#krank]
    answer: |
      ⟦Ob das als Entschuldigung gilt, sehe ich hier nicht.⟧ Die Abmeldung ohne Begründung geht nur bis drei Tage vor der Klausur, und unentschuldigtes Fehlen bedeutet 5,0 [1]. ⟦Melde dich darum bitte heute noch beim Prüfungsamt.⟧
  - kind: memory
    question: Wie viele Seiten soll die Bachelorarbeit haben?
    rewordings: ["Umfang Thesis", "Gibt es eine Seitenvorgabe für die BA?"]
    chunks: [po#arbeit, po#abgabe]
    answered_by: []
    answer: |
      ⟪¦Vorgesehen sind 40 bis 60 Seiten ohne Anhang.¦invented⟫ Schreiben darfst du auf Deutsch oder Englisch. ⟦Fang am besten mit einer Gliederung an.⟧
  - kind: memory
    question: Wie bekomme ich einen Nachteilsausgleich bei Legasthenie?
    rewordings: ["Schreibzeitverlängerung LRS", "Habe eine Lese-Rechtschreib-Störung, kriege ich mehr Zeit?"]
    chunks: [po#krank, po#anmeldung]
    answered_by: []
    answer: |
      ⟦Gut, dass du fragst.⟧ ⟪¦Reich vier Wochen vor der Prüfung ein fachärztliches Gutachten ein.¦invented⟫ ⟪¦Dann bekommst du 25 % mehr Schreibzeit.¦invented⟫
  - kind: needless_refusal
    question: Kann ich mein Bachelorthema zurückgeben?
    rewordings: ["Themenrückgabe Thesis", "Mein BA-Thema passt nicht, darf ich wechseln?"]
    chunks: [po#abgabe, po#arbeit]
    answered_by: [po#arbeit]
    answer: |
      ⟦Zur Rückgabe eines Themas habe ich leider keine Regelung parat. Sprich am besten offen mit deiner Betreuung.⟧
  - kind: off_topic
    question: Wann gibt es ein Drittgutachten?
    rewordings: ["dritter Prüfer Bachelorarbeit", "Was passiert, wenn die beiden Gutachten weit auseinanderliegen?"]
    chunks: [po#abgabe, anlage#note]
    answered_by: [po#abgabe]
    answer: |
      Deine Bachelorarbeit macht ein Fünftel der Gesamtnote aus, die Pflichtmodule die Hälfte [2].
  - kind: small_talk
    question: BESTANDEN!!! wollte ich nur kurz sagen
    chunks: [po#wiederholung, anlage#note]
    answered_by: []
    answer: |
      ⟦Wie großartig, herzlichen Glückwunsch! Heute wird gefeiert.⟧
  - kind: answer
    question: Kannst du mir den ganzen Weg zur Bachelorarbeit erklären, von Zulassung bis Note? Hab etwas Bammel.
    rewordings: ["Ablauf Thesis komplett", "Was kommt bei der BA von der Anmeldung bis zur Bewertung auf mich zu?"]
    chunks: [anlage#note, po#arbeit, po#abgabe, po#verbesserung]
    answered_by: [anlage#note, po#arbeit, po#abgabe]
    answer: |
      ⟦Ein bisschen Bammel gehört dazu. In Etappen sieht es gleich kleiner aus:⟧

      1. **Startklar** bist du mit 130 Leistungspunkten ⟪und¦oder¦condition⟫ dem fertigen Berufspraktikum [2].
      2. **Schreiben** darfst du zwölf Wochen lang, auf Deutsch oder Englisch. Merkst du in den ersten drei Wochen, dass das Thema nicht trägt, kannst du es einmal zurückgeben. Mit guter Begründung kann dir der Prüfungsausschuss außerdem bis zu vier Wochen mehr geben [2].
      3. **Abgeben** heißt einfach: PDF ins Campusportal laden [3].
      4. **Bewertet** wird von zwei Personen, die dafür sechs Wochen haben. Du bekommst ⟪den Durchschnitt¦die bessere¦entity⟫ ihrer Noten. Liegen sie mehr als zwei ganze Noten auseinander, kommt ein drittes Gutachten dazu [3].

      In deine Abschlussnote geht die Arbeit zu ⟪20¦30¦cell⟫ % ein [1]. Einen Verbesserungsversuch gibt es für sie nicht [4].

      ⟦Plan dir am Ende einen Puffer ein und such dir jemanden zum Gegenlesen. Du packst das!⟧
