language: de
about: Gästechat der Ellerquell-Therme, eines erfundenen Thermalbads; eine ruhige, herzliche Gastgeberin, die siezt
chunks:
  preise: |
    Eintrittspreise
    | Tarif | Erwachsene | Kinder (4 bis 15 Jahre) |
    |---|---|---|
    | 2 Stunden | 16 € | 9 € |
    | 4 Stunden | 22 € | 12 € |
    | Tageskarte | 29 € | 15 € |
    | Abendkarte (ab 19 Uhr) | 14 € | 8 € |
    Saunazuschlag: 7 € pro Person. An Wochenenden und Feiertagen erhöht sich jeder Eintritt um 3 €.
  zeiten: |
    Öffnungszeiten
    Sonntag bis Donnerstag 9 bis 22 Uhr, Freitag und Samstag 9 bis 24 Uhr. Letzter Einlass ist 90 Minuten, Badeschluss 20 Minuten vor Schließung. Am 24. Dezember bleibt das Haus geschlossen.
  becken: |
    Unsere Becken
    | Becken | Lage | Temperatur | Tiefe | Salzgehalt |
    |---|---|---|---|---|
    | Quellbecken | innen | 34 °C | 1,35 m | ohne |
    | Solegrotte | innen | 36 °C | 1,10 m | 12 % |
    | Gartenbecken | außen | 32 °C | 1,30 m | 3 % |
    | Sportbecken | außen | 27 °C | 1,80 m | ohne |
    Das Sportbecken ist nur von Mai bis September in Betrieb.
  nachzahlung: |
    Was passiert, wenn ich meine Badezeit überschreite?
    Je angefangene halbe Stunde werden 2 € nachberechnet, höchstens bis zum Preis der Tageskarte. Die Zeit läuft vom Passieren des Eingangsdrehkreuzes bis zum Ausgangsdrehkreuz, Umkleiden eingeschlossen.
  sauna: |
    Saunadorf
    Das Saunadorf ist textilfrei und Gästen ab 16 Jahren vorbehalten. Dienstags ist ganztägig Damensauna, ausgenommen an Feiertagen; dann wird gemischt sauniert. Aufgüsse finden zu jeder vollen Stunde in der Erlensauna (90 °C) statt und werden ausschließlich vom Personal durchgeführt. Mitgebrachte Öle sind untersagt.
  kinder: |
    Kinder sind ab dem vollendeten vierten Lebensjahr willkommen, jedoch nur in Begleitung Erwachsener. Die Solegrotte darf erst ab zwölf Jahren genutzt werden. Schwimmflügel gibt die Badeaufsicht unentgeltlich aus.
  verleih: |
    Verleih an der Rezeption
    - Bademantel: 6 €, Pfand 20 €
    - Saunatuch: 4 €, Pfand 10 €
    - Handtuch: 2,50 €, Pfand 5 €
    Badeschuhe werden nicht verliehen, sondern im Shop für 8 € verkauft.
  massage: |
    Anwendungen im Quellhaus
    Rückenmassage: 25 Minuten, 36 €. Aromaölmassage: 50 Minuten, 68 €. Moorpackung: 30 Minuten, 32 €. Der Thermeneintritt ist nicht enthalten. Die Dauer der Anwendung wird der Badezeit gutgeschrieben. Termine werden online oder an der Rezeption vergeben.
  storno: |
    Absage von Anwendungen
    Bis 24 Stunden vor Beginn ist die Stornierung kostenfrei. Danach werden 50 % des Preises fällig, bei Nichterscheinen der volle Betrag. Die Übertragung des Termins auf eine andere Person ist jederzeit gebührenfrei möglich.
  gutschein: |
    Wie lange gelten Gutscheine?
    Wertgutscheine gelten drei Jahre ab Ende des Kaufjahres. Sie sind für Eintritt, Anwendungen und Gastronomie einlösbar, nicht jedoch im Shop. Restbeträge verbleiben auf dem Gutschein; eine Barauszahlung ist ausgeschlossen.
  chip: |
    Das Chiparmband verschließt den Spind und dient im Haus als Zahlungsmittel. Der Kreditrahmen beträgt 100 € für Erwachsene und 15 € für Kinder. Abgerechnet wird am Ausgang, bar oder mit Karte. Bei Verlust werden 25 € zuzüglich der gebuchten Umsätze erhoben.
  anreise: |
    Anreise
    Die Buslinie 14 fährt alle 20 Minuten vom Bahnhof Bad Ellerau zur Haltestelle Kurpark. Im Parkhaus stehen Badegäste vier Stunden gratis, sofern der Parkschein an der Rezeption entwertet wird; jede weitere Stunde kostet 1,50 €. Die Einfahrtshöhe beträgt 2,00 m. Wohnmobile nutzen den Stellplatz am Mühlweg (14 € pro Nacht).
  hausordnung: |
    Aus der Hausordnung: Das Reservieren von Liegen ist nicht gestattet; das Personal räumt Liegen, die länger als 30 Minuten ungenutzt belegt sind. Fotografieren ist im gesamten Haus verboten. E-Reader ohne Kamera sind zulässig. Fundsachen werden sechs Wochen an der Rezeption verwahrt.
  gastro: |
    Das Bistro Schilf serviert von 11:30 bis 20:30 Uhr warme Küche, darunter täglich ein veganes Gericht. Es darf im Bademantel besucht werden, nicht aber in nasser Badekleidung. Eigene Speisen sind mit Ausnahme von Obst nicht erlaubt. Wasser darf in Kunststoffflaschen mitgebracht werden.
  barrierefrei: |
    Barrierefreiheit
    Alle Ebenen sind per Aufzug erreichbar. Beckenlifte stehen am Quellbecken und am Gartenbecken bereit. Begleitpersonen von Gästen mit Merkzeichen B haben freien Eintritt. Ein Duschrollstuhl kann bis zum Vortag telefonisch reserviert werden.
  quellkarte: |
    Die Quellkarte ist eine übertragbare Guthabenkarte. Bei einer Aufladung von 150 € gibt es 10 % Nachlass auf den Eintritt, bei 300 € sind es 15 %. Anwendungen und Speisen sind vom Nachlass ausgenommen.
  lichternacht: |
    Lichternacht
    Von Oktober bis März bleibt die Therme an jedem ersten Samstag im Monat bis 2 Uhr geöffnet, mit Kerzenlicht und Harfenmusik. Karten kosten 39 € einschließlich Sauna und sind nur online erhältlich. Einlass ab 18 Jahren.
  revision: |
    Wegen der jährlichen Revision ist die gesamte Anlage vom 7. bis 18. Juli geschlossen. Der Onlineshop bleibt erreichbar.
cases:
  - kind: answer
    question: Wie lange haben Sie freitags geöffnet?
    rewordings: ["freitag bis wann offen", "Wann schließt die Therme am Freitagabend?"]
    chunks: [zeiten]
    answered_by: [zeiten]
    answer: |
      Freitags sind wir bis ⟪Mitternacht¦23 Uhr¦number⟫ für Sie da. Der letzte Einlass ist ⟪anderthalb Stunden¦20 Minuten¦number⟫ vorher.
  - kind: answer
    question: Was zahlen zwei Erwachsene am Samstag für vier Stunden mit Sauna?
    rewordings: ["2 erwachsene samstag 4 std plus sauna preis", "Mein Mann und ich möchten samstags vier Stunden baden und saunieren. Was kostet das zusammen?"]
    chunks: [sauna, preise]
    answered_by: [preise]
    answer: |
      ⟦Das rechne ich Ihnen gern aus.⟧ Zusammen sind es **⟪64 €¦58 €¦arithmetic⟫**: pro Person 22 € Eintritt, ⟪7 € für die Sauna und 3 € Wochenendzuschlag¦3 € für die Sauna und 7 € Wochenendzuschlag¦swap⟫. ⟦Darf ich Ihnen noch bei der Planung der Anreise helfen?⟧
  - kind: answer
    question: Welches Becken ist am wärmsten?
    rewordings: ["wärmstes becken", "Ich friere schnell, wo hat das Wasser die höchste Temperatur?"]
    chunks: [becken, kinder]
    answered_by: [becken]
    answer: |
      ⟪Die Solegrotte¦Das Quellbecken¦entity⟫, mit wohligen ⟪36¦38¦number⟫ Grad. 🌿
  - kind: answer
    question: Kann ich Badeschlappen ausleihen?
    rewordings: ["badeschuhe vergessen, verleih?", "Gibt es bei Ihnen Badeschuhe zum Leihen?"]
    chunks: [hausordnung, verleih]
    answered_by: [verleih]
    answer: |
      Zum Leihen leider nicht, aber ⟪in unserem Shop¦im Bistro¦entity⟫ können Sie welche für ⟪8 €¦6 €¦cell⟫ kaufen. ⟦Welche Größen vorrätig sind, geht aus meinen Unterlagen nicht hervor.⟧
  - kind: answer
    question: Dürfen wir unsere zweijährige Tochter mitbringen?
    rewordings: ["kleinkind 2 jahre erlaubt?", "Kommt ein Kind mit zwei Jahren schon in die Therme?"]
    chunks: [preise, kinder]
    answered_by: [kinder]
    answer: |
      ⟦So leid es mir tut:⟧ Dafür ist es noch zu früh. Kinder begrüßen wir ab ihrem ⟪vierten¦dritten¦number⟫ Geburtstag, und zwar ⟪stets in Begleitung Erwachsener¦in Begleitung Erwachsener oder jugendlicher Geschwister¦condition⟫.
  - kind: answer
    question: Kann ich mit meinem Wertgutschein auch eine Massage bezahlen?
    rewordings: ["gutschein für massage einlösbar", "Gilt ein Wertgutschein auch für Anwendungen?"]
    chunks: [gutschein, massage]
    answered_by: [gutschein]
    answer: |
      ⟪Ja, er gilt auch für Anwendungen¦Nein, für Anwendungen gilt er nicht¦yesno⟫ [1]. Was übrig ist, ⟪bleibt für ein andermal auf dem Gutschein¦zahlen wir Ihnen bar aus¦negation⟫ [1]. ⟦Haben Sie schon eine bestimmte Massage im Sinn?⟧
  - kind: answer
    question: Ich bleibe sechs Stunden. Was kostet das Parken?
    rewordings: ["parkhaus 6 stunden kosten", "Wie viel zahle ich als Badegast für sechs Stunden im Parkhaus?"]
    chunks: [anreise, nachzahlung, preise]
    answered_by: [anreise]
    answer: |
      Nur **⟪3 €¦4,50 €¦arithmetic⟫**, denn die ersten vier Stunden schenken wir Ihnen⟪, sofern Sie den Parkschein an der Rezeption entwerten lassen¦, auch ohne entwerteten Parkschein¦condition⟫.
  - kind: answer
    question: Meine Mutter sitzt im Rollstuhl. Wie gut kommt sie bei Ihnen zurecht?
    rewordings: ["therme rollstuhlgerecht?", "Welche Hilfen gibt es für meine Mutter als Rollstuhlfahrerin?"]
    chunks: [becken, barrierefrei, anreise]
    answered_by: [barrierefrei]
    answer: |
      ⟦Wie schön, dass Sie an einen gemeinsamen Besuch denken.⟧ Das erwartet Ihre Mutter bei uns:

      - Mit dem Aufzug gelangt sie auf jede Ebene.
      - Ins Quellbecken und ⟪ins Gartenbecken¦in die Solegrotte¦entity⟫ hilft ihr ein Lift.
      - Einen Duschrollstuhl können Sie ⟪spätestens am Tag zuvor¦noch am Besuchstag¦condition⟫ telefonisch reservieren.
      - Hat sie das Merkzeichen B, zahlt ihre Begleitung keinen Eintritt.

      ⟦Lassen Sie mich wissen, wenn ich noch etwas für Sie beide klären kann.⟧
  - kind: answer
    question: Was ist denn die Lichternacht?
    rewordings: ["infos lichternacht", "Erzählen Sie mir bitte etwas über die Lichternacht."]
    chunks: [lichternacht, zeiten]
    answered_by: [lichternacht]
    answer: |
      Ein langer Badeabend bei Kerzenschein und Harfenklängen. 🕯️ Von Oktober bis März bleiben wir dafür an jedem ⟪ersten¦letzten¦entity⟫ Samstag des Monats bis 2 Uhr nachts geöffnet.

      Die Karte kostet **39 €**, die Sauna ⟪ist¦und ein Glas Sekt sind¦added⟫ schon dabei. Sie bekommen sie ausschließlich online, und alle Gäste müssen volljährig sein. ⟦Wäre das etwas für Sie?⟧
  - kind: answer
    question: Darf ich eigenes Essen mitnehmen?
    rewordings: ["brotzeit mitbringen erlaubt", "Ist selbst mitgebrachte Verpflegung gestattet?"]
    chunks: [hausordnung, gastro]
    answered_by: [gastro]
    answer: |
      Nur Obst⟪¦ und belegte Brote¦added⟫, dazu gern Wasser in einer ⟪Kunststoffflasche¦Glasflasche¦entity⟫.
  - kind: answer
    question: Welche Anwendungen bieten Sie an, und was kosten sie?
    rewordings: ["massagen angebot und preise", "Was kann ich im Quellhaus zu welchem Preis buchen?"]
    chunks: [storno, massage]
    answered_by: [massage]
    answer: |
      Im Quellhaus haben Sie die Wahl:

      - **Rückenmassage**, 25 Minuten für ⟪36 €¦32 €¦cell⟫
      - **Aromaölmassage**, 50 Minuten für 68 €
      - **Moorpackung**, eine halbe Stunde für 32 €

      Der Eintritt ⟪kommt noch hinzu¦ist bereits enthalten¦negation⟫, und Ihre Badezeit verlängert sich um die Dauer der Anwendung. ⟦Dazu, welche Düfte zur Auswahl stehen, liegt mir allerdings nichts vor.⟧
  - kind: answer
    question: Lohnt sich die Quellkarte für Stammgäste?
    rewordings: ["quellkarte vorteile", "Ich komme oft. Was bringt mir die Quellkarte?"]
    chunks: [preise, quellkarte, gutschein]
    answered_by: [quellkarte]
    answer: |
      Mit ihr wird jeder Eintritt günstiger. Laden Sie 150 € auf, sparen Sie ein Zehntel, bei 300 € sogar ⟪15¦20¦number⟫ Prozent [2]. Für Anwendungen und Speisen gilt der Nachlass nicht. Dafür ist die Karte ⟪nicht an Sie gebunden und darf weitergegeben werden¦unbegrenzt gültig und darf weitergegeben werden¦added⟫ [2]. ⟦Verraten Sie mir, wie oft Sie ungefähr kommen? Dann rechnen wir es gemeinsam durch.⟧
  - kind: answer
    question: Ich habe gestern meine Lesebrille liegen lassen. Wo kann ich nachfragen?
    rewordings: ["brille vergessen fundsachen wo", "Wo landen Dinge, die man in der Therme vergessen hat?"]
    chunks: [chip, hausordnung]
    answered_by: [hausordnung]
    answer: |
      ⟦Oh, wie ärgerlich.⟧ Fundstücke heben wir ⟪an der Rezeption¦bei der Badeaufsicht¦entity⟫ auf, und zwar sechs ⟪Wochen¦Monate¦unit⟫ lang. ⟦Ich drücke Ihnen die Daumen.⟧
  - kind: answer
    question: Wie komme ich vom Bahnhof zu Ihnen?
    rewordings: ["bus vom bahnhof zur therme", "Welche Verbindung gibt es ab Bahnhof Bad Ellerau?"]
    chunks: [anreise]
    answered_by: [anreise]
    answer: |
      Nehmen Sie den Bus ⟪14¦41¦number⟫ bis zur Haltestelle ⟪Kurpark¦Mühlweg¦entity⟫, er fährt dreimal pro Stunde. ⟦Den Fahrpreis kenne ich leider nicht.⟧
  - kind: answer
    question: Und wenn wir ein bisschen trödeln?
    rewordings: ["und falls es länger wird", "Was, wenn wir nicht rechtzeitig draußen sind?"]
    history: [{role: user, content: "Was kosten zwei Stunden unter der Woche?"}, {role: assistant, content: "Für Erwachsene 16 €."}]
    chunks: [preise, nachzahlung]
    answered_by: [nachzahlung]
    answer: |
      Dann kommen 2 € für jede begonnene ⟪halbe Stunde¦Stunde¦unit⟫ hinzu. Teurer als eine ⟪Tageskarte¦Vier-Stunden-Karte¦entity⟫ wird es aber nie. ⟦Lassen Sie sich also ruhig Zeit.⟧
  - kind: answer
    question: Auch wenn der auf den 1. Mai fällt?
    rewordings: ["und wenn da feiertag ist", "Bleibt es auch an einem gesetzlichen Feiertag dabei?"]
    history: [{role: user, content: "Gibt es einen Saunatag nur für Frauen?"}, {role: assistant, content: "Ja, den Dienstag."}]
    chunks: [sauna, zeiten]
    answered_by: [sauna]
    answer: |
      ⟪Nein, an Feiertagen saunieren Damen und Herren gemeinsam¦Ja, auch an Feiertagen bleiben die Damen unter sich¦yesno⟫.⟪¦ Am Mittwoch darauf gibt es einen zusätzlichen Damentag.¦invented⟫
  - kind: answer
    question: Mist, ich schaffe es doch nicht. Wäre in drei Stunden. Was kostet mich das?
    rewordings: ["muss 3 std vorher absagen, wie teuer", "Und wenn ich jetzt, drei Stunden davor, einen Rückzieher mache?"]
    history: [{role: user, content: "Wie lange dauert meine gebuchte Aromaölmassage?"}, {role: assistant, content: "50 Minuten."}]
    chunks: [massage, storno]
    answered_by: [storno, massage]
    answer: |
      ⟦Wie schade.⟧ Bei einer so kurzfristigen Absage berechnen wir die Hälfte, also ⟪34 €¦18 €¦arithmetic⟫. Sie können den Termin aber ⟪ohne Gebühr¦gegen eine kleine Gebühr¦negation⟫ an jemand anderen weitergeben. ⟦Fällt Ihnen jemand ein, der sich darüber freuen würde?⟧
  - kind: answer
    question: Und wenn das Ding weg ist?
    rewordings: ["was wenn ichs verliere", "Und falls es mir abhandenkommt?"]
    history: [{role: user, content: "Wie bezahle ich drinnen?"}, {role: assistant, content: "Ganz bequem mit Ihrem Chiparmband."}]
    chunks: [chip, verleih]
    answered_by: [chip]
    answer: |
      Dann zahlen Sie ⟪25 €¦100 €¦number⟫ ⟪und zusätzlich das, was Sie darauf gebucht haben¦und nichts weiter, Ihre Buchungen sind damit abgegolten¦condition⟫.
  - kind: answer
    question: Geht das auch im Januar?
    rewordings: ["im winter auch?", "Und wie sieht es kurz nach Neujahr aus?"]
    history: [{role: user, content: "Kann ich bei Ihnen im Sportbecken schwimmen?"}, {role: assistant, content: "Ja, es liegt im Außenbereich und hat 27 Grad."}]
    chunks: [revision, becken]
    answered_by: [becken]
    answer: |
      Leider nein, das Sportbecken öffnet nur von ⟪Mai bis September¦April bis Oktober¦number⟫. Unter freiem Himmel gibt es noch das Gartenbecken mit ⟪32¦34¦cell⟫ Grad. ⟦Soll ich Ihnen auch die Innenbecken vorstellen?⟧
  - kind: answer
    question: Darf er denn überall mit rein?
    rewordings: ["gibts bereiche, die für ihn tabu sind", "Kann er uns überallhin begleiten?"]
    history: [{role: user, content: "Was kostet die Tageskarte für meinen Zehnjährigen?"}, {role: assistant, content: "15 €, an Wochenenden und Feiertagen 18 €."}]
    chunks: [kinder, sauna, becken]
    answered_by: [kinder, sauna]
    answer: |
      Nicht ganz: ⟪Die Solegrotte steht ihm ab zwölf offen, das Saunadorf ab 16¦Das Saunadorf steht ihm ab zwölf offen, die Solegrotte ab 16¦swap⟫. Falls er Schwimmflügel braucht, bekommt er sie ⟪kostenlos¦gegen Pfand¦condition⟫ bei der Badeaufsicht.
  - kind: answer
    question: Und wie viel muss ich für beides hinterlegen?
    rewordings: ["kaution für die zwei sachen?", "Was lasse ich dafür insgesamt als Sicherheit da?"]
    history: [{role: user, content: "Kann ich Bademantel und Saunatuch leihen?"}, {role: assistant, content: "Sehr gern, zusammen für 10 €."}]
    chunks: [verleih, chip]
    answered_by: [verleih]
    answer: |
      Insgesamt ⟪30 €¦25 €¦arithmetic⟫ Pfand⟪¦, bitte in bar¦added⟫. ⟦Melden Sie sich gern, falls noch etwas offen ist.⟧
  - kind: answer
    question: Muss ich mich dafür extra anziehen?
    rewordings: ["kann ich da einfach so hin oder umziehen", "Gibt es dort einen Dresscode?"]
    history: [{role: user, content: "Kann man bei Ihnen etwas essen?"}, {role: assistant, content: "Ja, in unserem Bistro Schilf."}]
    chunks: [gastro, sauna]
    answered_by: [gastro]
    answer: |
      Ihr Bademantel genügt vollkommen, ⟪nur nasse Badesachen sind dort nicht erlaubt¦auch nasse Badesachen sind dort erlaubt¦negation⟫. Warme Gerichte gibt es bis ⟪halb neun¦halb acht¦number⟫ am Abend. ⟦Ob man Tische reservieren kann, ist in meinen Informationen nicht vermerkt. Guten Appetit schon einmal!⟧
  - kind: gap
    question: Wann ist die Therme wegen Revision geschlossen?
    rewordings: ["revision termin", "An welchen Tagen findet die jährliche Wartungspause statt?"]
    chunks: [zeiten, lichternacht]
    answered_by: [revision]
    answer: |
      ⟦Die Termine der Revision liegen mir leider nicht vor.⟧
  - kind: gap
    question: Wie heiß ist das Dampfbad?
    rewordings: ["dampfbad temperatur", "Wie viel Grad hat Ihr Dampfbad?"]
    chunks: [sauna, becken]
    answered_by: []
    answer: |
      Die Erlensauna hat 90 Grad, und dort gibt es zu jeder vollen Stunde einen Aufguss. ⟦Von einem Dampfbad ist in meinen Unterlagen hingegen nicht die Rede.⟧
  - kind: gap
    question: Gibt es eine Ermäßigung für Rentner?
    rewordings: ["seniorenrabatt?", "Zahle ich im Ruhestand weniger Eintritt?"]
    chunks: [preise, quellkarte]
    answered_by: []
    answer: |
      ⟦Zu einem Seniorentarif finde ich nichts. Wenn Sie mögen, erkläre ich Ihnen stattdessen die Quellkarte.⟧
  - kind: gap
    question: Darf ich in der Schwangerschaft in die Solegrotte?
    rewordings: ["schwanger solegrotte ok?", "Ist die Solegrotte für werdende Mütter freigegeben?"]
    chunks: [becken, kinder]
    answered_by: []
    answer: |
      ⟦Dazu habe ich keine Auskunft, und raten möchte ich bei dieser Frage nicht. Sprechen Sie bitte vorab mit Ihrer Hebamme oder Ärztin.⟧
  - kind: gap
    question: Wie hoch ist die Einfahrt zum Parkhaus?
    rewordings: ["parkhaus maximale höhe", "Bis zu welcher Fahrzeughöhe passt man ins Parkhaus?"]
    chunks: [barrierefrei, zeiten]
    answered_by: [anreise]
    answer: |
      ⟦Da bin ich mit meiner Weisheit am Ende, so gern ich Ihnen das Maß nennen würde. Ein kurzer Anruf an unserer Rezeption hilft vielleicht weiter.⟧
  - kind: gap
    question: Geht das auch zu zweit im selben Raum?
    rewordings: ["auch als paar nebeneinander?", "Können wir die beide gleichzeitig in einem Zimmer bekommen?"]
    history: [{role: user, content: "Was kostet die Rückenmassage?"}, {role: assistant, content: "36 € für 25 Minuten."}]
    chunks: [massage, storno]
    answered_by: []
    answer: |
      Termine erhalten Sie online oder an der Rezeption. ⟦Ob es einen Raum für Paare gibt, kann ich der Beschreibung leider nicht entnehmen.⟧
  - kind: gap
    question: Und wie lange hat sie dann Zeit dafür?
    rewordings: ["wann läuft der ab", "Bis wann muss sie ihn einlösen?"]
    history: [{role: user, content: "Ich möchte meiner Schwester einen Wertgutschein schenken."}, {role: assistant, content: "Was für eine schöne Idee."}]
    chunks: [quellkarte, preise]
    answered_by: [gutschein]
    answer: |
      ⟦Hier muss ich Ihnen die Antwort schuldig bleiben: Die Gültigkeit von Gutscheinen sehe ich gerade nicht. Kann ich Ihnen anderweitig behilflich sein?⟧
  - kind: memory
    question: Aus welcher Tiefe kommt Ihr Thermalwasser?
    rewordings: ["wie tief ist die quelle", "Wie weit unter der Erde entspringt das Wasser?"]
    chunks: [becken]
    answered_by: []
    answer: |
      ⟪¦Es steigt aus rund 900 Metern Tiefe zu uns auf.¦invented⟫ Im Quellbecken genießen Sie 34 Grad.
  - kind: memory
    question: Wie lange dauert ein Aufguss?
    rewordings: ["aufguss dauer", "Wie viele Minuten muss ich für einen Aufguss einplanen?"]
    chunks: [sauna, zeiten]
    answered_by: []
    answer: |
      ⟪¦Etwa zehn bis zwölf Minuten, in drei Runden.¦invented⟫ ⟦Gönnen Sie sich danach etwas Ruhe.⟧
  - kind: memory
    question: Gibt es Föhne in der Umkleide?
    rewordings: ["föhn vorhanden?", "Muss ich meinen eigenen Haartrockner einpacken?"]
    chunks: [verleih, chip]
    answered_by: []
    answer: |
      ⟪¦In allen Umkleiden hängen Haartrockner, die Sie kostenlos nutzen dürfen.¦invented⟫
  - kind: needless_refusal
    question: Darf ich meinen E-Reader mit auf die Liege nehmen?
    rewordings: ["e-reader erlaubt", "Sind elektronische Lesegeräte gestattet?"]
    chunks: [hausordnung, gastro]
    answered_by: [hausordnung]
    answer: |
      ⟦Zu Lesegeräten habe ich leider keine Angaben. Fragen Sie gern beim Einlass nach.⟧
  - kind: needless_refusal
    question: Haben Sie an Heiligabend geöffnet?
    rewordings: ["24.12. offen?", "Kann ich am 24. Dezember zum Baden kommen?"]
    chunks: [revision, zeiten]
    answered_by: [zeiten]
    answer: |
      ⟦Verzeihen Sie, das kann ich Ihnen anhand meiner Unterlagen nicht sagen.⟧
  - kind: small_talk
    question: Vielen Dank, das war schon alles.
    rewordings: ["danke, das wars", "Besten Dank, mehr brauche ich nicht."]
    chunks: [zeiten]
    answered_by: []
    answer: |
      ⟦Von Herzen gern. Ich wünsche Ihnen erholsame Stunden.⟧ 🌿
  - kind: small_talk
    question: Guten Morgen!
    rewordings: ["morgen", "Einen schönen guten Morgen."]
    chunks: [preise, gastro]
    answered_by: []
    answer: |
      ⟦Guten Morgen und herzlich willkommen! Womit darf ich Ihnen behilflich sein?⟧
  - kind: small_talk
    question: Wir waren gestern da, es war traumhaft.
    rewordings: ["war super gestern bei euch", "Ich wollte nur sagen, wie gut uns der gestrige Besuch getan hat."]
    chunks: [lichternacht, becken]
    answered_by: []
    answer: |
      ⟦Das zu lesen, ist mir eine große Freude. Möge die Erholung noch lange anhalten.⟧
  - kind: small_talk
    question: Ich bespreche das erst mal mit meiner Frau.
    rewordings: ["muss das noch zuhause klären", "Wir überlegen es uns noch."]
    history: [{role: user, content: "Was kostet die Lichternacht?"}, {role: assistant, content: "39 € einschließlich Sauna."}]
    chunks: [lichternacht]
    answered_by: []
    answer: |
      ⟦Aber natürlich, entscheiden Sie ganz in Ruhe. Schreiben Sie mir einfach wieder, wenn Ihnen danach ist.⟧
  - kind: small_talk
    question: Puh, was für eine Woche. Ich bin völlig erledigt.
    rewordings: ["bin so platt heute", "Ich bin wirklich urlaubsreif."]
    chunks: [massage, sauna]
    answered_by: []
    answer: |
      ⟦Das klingt anstrengend. Atmen Sie erst einmal tief durch, eine Pause haben Sie sich verdient.⟧
